import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { type Plugin, type Rolldown, runnerImport } from "vite";
import { classicScript } from "./classic.ts";
import type * as Document from "./document.tsx";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const ENTRY = "\0page:";
const NOTHING = "\0nothing";

/** `src/pages/a/b.tsx` is the route `a/b`. */
const routes = readdirSync(join(ROOT, "src/pages"), { recursive: true, encoding: "utf8" })
  .filter((file) => file.endsWith(".tsx"))
  .map((file) => file.replace(/\.tsx$/, "").replaceAll(sep, "/"));

const entryName = (route: string): string => route.replaceAll("/", "-");

/** Prerendering needs the markup alone. */
const withoutStyles: Plugin = {
  name: "dicehall:without-styles",
  enforce: "pre",
  resolveId: (id) => (id.endsWith(".css") ? NOTHING : null),
  load: (id) => (id === NOTHING ? "" : null),
};

/** Gives each route a script of its own, and an HTML file that reads well before it runs. */
export function pages(): Plugin {
  let early = "";
  return {
    name: "dicehall:pages",
    config() {
      const entries = routes.map((route) => [entryName(route), ENTRY + route]);
      return { build: { rolldownOptions: { input: Object.fromEntries(entries) } } };
    },
    buildStart() {
      const emit = (name: string, source: string) =>
        this.getFileName(this.emitFile({ type: "asset", name: `${name}.js`, source }));
      const tooOld = emit("too-old", classicScript("tooOld"));
      early = emit(
        "early",
        classicScript("earlyLanguageAndTheme", { TOO_OLD_SCRIPT: `/${tooOld}` }),
      );
    },
    resolveId: (id) => (id.startsWith(ENTRY) ? id : null),
    load(id) {
      if (!id.startsWith(ENTRY)) return null;
      const route = id.slice(ENTRY.length);
      // An entry may lie in a script that other pages load too, which saves its page a request.
      return `import { start } from "/src/shell/start.tsx";
        import "/src/background.ts";
        import page, { meta } from "/src/pages/${route}.tsx";
        if (document.body.dataset.route === "${route}") start({ default: page, meta });`;
    },
    async writeBundle({ dir = "" }, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
      const entry = (name: string) =>
        chunks.find((chunk) => chunk.isEntry && chunk.name === name) as Rolldown.OutputChunk;
      const { module } = await runnerImport<typeof Document>(join(ROOT, "build/document.tsx"), {
        root: ROOT,
        plugins: [withoutStyles],
      });
      const [looks] = chunks
        .filter(({ moduleIds }) => moduleIds.some((id) => id.endsWith("/looks.css")))
        .flatMap((chunk) => [...(chunk.viteMetadata?.importedCss ?? [])]);
      if (!looks) throw new Error("No chunk has looks.css.");
      for (const route of routes) {
        const needed = withImports(entry(entryName(route)), bundle);
        const styles = needed.flatMap((chunk) => [...(chunk.viteMetadata?.importedCss ?? [])]);
        // A page that the API writes has the same look as this one, and knows no hashed name.
        if (route === "404") {
          const sheets = styles.map((file) => readFileSync(join(dir, file), "utf8"));
          writeFileSync(join(dir, "hall.css"), sheets.join(""));
        }
        const html = module.renderDocument(route, {
          early,
          looks,
          scripts: needed.map((chunk) => chunk.fileName),
          styles,
          translation: (language) => translationOf(needed, language, bundle),
        });
        const path = join(dir, `${route}.html`);
        mkdirSync(dirname(path), { recursive: true });
        writeFileSync(path, html);
      }
    },
  };
}

/** The files that put the `needed` chunks into a language, with what else those import. */
function translationOf(
  needed: Rolldown.OutputChunk[],
  language: string,
  bundle: Rolldown.OutputBundle,
): string[] {
  const seen = new Set(needed.map((chunk) => chunk.fileName));
  return needed
    .flatMap((chunk) => chunk.dynamicImports)
    .filter((name) => name.startsWith(`assets/${language}.`))
    .flatMap((name) => withImports(bundle[name] as Rolldown.OutputChunk, bundle, seen))
    .map((chunk) => chunk.fileName);
}

/** A chunk and all that it imports, in the order in which they run. */
function withImports(
  chunk: Rolldown.OutputChunk,
  bundle: Rolldown.OutputBundle,
  seen = new Set<string>(),
): Rolldown.OutputChunk[] {
  if (seen.has(chunk.fileName)) return [];
  seen.add(chunk.fileName);
  const imports = chunk.imports.map((name) => bundle[name] as Rolldown.OutputChunk);
  return [...imports.flatMap((imported) => withImports(imported, bundle, seen)), chunk];
}
