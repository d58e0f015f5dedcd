const fetching = new Map();

/** Runs a lazy import once its style sheets have come, and meanwhile fetches what it imports. */
export async function __vitePreload(load, files = []) {
  await Promise.all(files.map((file) => fetching.get(file) ?? link(file)));
  return load();
}

function link(file) {
  if (document.querySelector(`link[href="/${file}"]`)) return;
  const isStyle = file.endsWith(".css");
  const element = document.createElement("link");
  element.rel = isStyle ? "stylesheet" : "modulepreload";
  element.href = `/${file}`;
  document.head.append(element);
  if (!isStyle) return;
  const arrival = new Promise((resolve, reject) => {
    element.onload = resolve;
    element.onerror = () => {
      element.remove();
      fetching.delete(file);
      reject(new Error(file));
    };
  });
  fetching.set(file, arrival);
  return arrival;
}
