import type { DeployContext } from "./context.ts";

const STEPS = {
  application: "Look up the application",
  login: "Find the Worker on Cloudflare",
  emoji: "Upload the dice as emoji",
  worker: "Deploy the Worker",
  answer: "Wait for the Worker to answer",
  endpoint: "Set the interactions endpoint",
  install: "Set the install settings",
  commands: "Register the commands",
  checks: "Check the bot",
} as const;

export function printStep({ say }: DeployContext, step: keyof typeof STEPS): void {
  const steps = Object.keys(STEPS);
  say(`[${steps.indexOf(step) + 1}/${steps.length}] ${STEPS[step]}`);
}

export function printDetail({ say }: DeployContext, line: string): void {
  say(`      ${line}`);
}
