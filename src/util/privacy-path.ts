/** Where the Worker serves its privacy policy. */
export const PRIVACY_PATH = "/privacy";
