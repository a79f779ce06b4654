// Bundles and minifies one script or stylesheet to standard output.
// Usage: node esbuild.mjs FILE [esm | iife]
import { build } from "esbuild";

const inlined = [".svg", ".png", ".woff2"];

try {
  const { outputFiles } = await build({
    entryPoints: [process.argv[2]],
    bundle: true,
    minifyWhitespace: true,
    minifySyntax: true,
    write: false,
    format: process.argv[3],
    // The loader must also run in a browser that is too old, to say so.
    target: process.argv[2].endsWith("boot.js") ? "es2017" : ["chrome112", "firefox112", "safari16.4"],
    external: ["../../pyscript/*", "node:*", "ws"],
    // Only Node would use this of Pyodide's, which tells its errors and types apart by their names.
    define: { "import.meta.url": "location.href" },
    minifyIdentifiers: !process.argv[2].endsWith("runtime.js"),
    loader: Object.fromEntries(inlined.map((extension) => [extension, "dataurl"])),
    nodePaths: ["node_modules"],
    charset: "utf8",
  });
  process.stdout.write(outputFiles[0].text);
} catch {
  process.exitCode = 1; // esbuild has printed the fault and its place.
}
