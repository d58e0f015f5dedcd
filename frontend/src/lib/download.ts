/** Has the browser save a file, under the file's name. */
export function download(file: File): void {
  const link = document.createElement("a");
  link.download = file.name;
  link.href = URL.createObjectURL(file);
  link.click();
  // Safari reads the address only once its download prompt is answered.
  setTimeout(() => URL.revokeObjectURL(link.href), 600_000);
}
