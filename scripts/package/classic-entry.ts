import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { type ESTree, type Plugin, parseAst } from "vite";

/** The global through which lazy chunks reach what the entry exports. They read it once, so no export may change. */
const SHARED = "rozjemcaShared";

function nameOf(name: ESTree.ModuleExportName): string {
  return name.type === "Identifier" ? name.name : JSON.stringify(name.value);
}

function withStatements(code: string, rewrite: (statement: ESTree.Statement) => string | undefined): string {
  return parseAst(code).body.reduceRight((result, statement) => {
    const text = rewrite(statement);
    return text === undefined ? result : result.slice(0, statement.start) + text + result.slice(statement.end);
  }, code);
}

export function asClassicScript(entry: string): string {
  const body = withStatements(entry, (statement) => {
    if (statement.type !== "ExportNamedDeclaration") return undefined;
    const pairs = statement.specifiers.map(({ exported, local }) => `${nameOf(exported)}:${nameOf(local)}`);
    return `globalThis.${SHARED}={${pairs}};`;
  });
  // The comment and the brackets make V8 compile it off the page's thread on a first visit. The microtask keeps the
  // file off the stack, where a debugger would parse it again.
  const script = `//# allFunctionsCalledOnLoad
queueMicrotask((function(){"use strict";const importMeta={url:document.currentScript.src};
${body.replaceAll("import.meta", "importMeta")}
}));`;
  // An import or export of a kind that was not rewritten fails the build here, and not the page.
  parseAst(script, { sourceType: "script" });
  return script;
}

export function withoutImportsOf(entryFile: string, chunk: string): string {
  return withStatements(chunk, (statement) => {
    if (!("source" in statement) || basename(statement.source?.value ?? "") !== basename(entryFile)) return undefined;
    if (statement.type !== "ImportDeclaration") throw new Error(`A chunk passes on an export of ${entryFile}.`);
    const pairs = statement.specifiers.map((specifier) => {
      if (specifier.type !== "ImportSpecifier") throw new Error(`A chunk imports all of ${entryFile}.`);
      return `${nameOf(specifier.imported)}:${specifier.local.name}`;
    });
    return `const{${pairs}}=${SHARED};`;
  });
}

/**
 * Turns the page's entry chunk into a classic script; lazy chunks stay modules. Chromium compiles a classic script
 * once, when the service worker stores it, but a module on every start, which would make that start a third
 * longer (docs/figures.md).
 */
export function classicEntry(): Plugin {
  return {
    name: "classic-entry",
    applyToEnvironment: ({ name }) => name === "client",
    // Chunks are rewritten after they have been named, and the service worker never fetches a stored name again. The
    // final bytes follow from the chunk and this file, so the hash in the name covers both.
    augmentChunkHash: () => readFileSync(new URL(import.meta.url), "utf8"),
    generateBundle: {
      // Vite's own step, which lists what each lazy import preloads, expects modules.
      order: "post",
      handler(_options, bundle): void {
        const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
        const entryFile = chunks.find(({ isEntry }) => isEntry)?.fileName as string;
        for (const chunk of chunks) {
          chunk.code = chunk.isEntry ? asClassicScript(chunk.code) : withoutImportsOf(entryFile, chunk.code);
        }
      },
    },
  };
}
