export interface AttachedFile {
  readonly name: string;
  readonly base64: string;
}

/** Opens the browser's file dialog, and calls back if a file is chosen. */
export function chooseFile(chosen: (file: AttachedFile) => void): void {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    if (!file) return;
    const reader = new FileReader();
    reader.addEventListener("load", () => {
      if (typeof reader.result === "string")
        chosen({ name: file.name, base64: reader.result.split(",")[1] ?? "" });
    });
    reader.readAsDataURL(file);
  });
  input.click();
}
