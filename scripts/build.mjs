// Bundles each host of the front end into maidr_webmcp/static.
import { build } from "esbuild";

const minifiedCss = {
  name: "minified-css",
  setup(context) {
    context.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { outputFiles } = await build({ entryPoints: [path], minify: true, write: false });
      return { contents: outputFiles[0].text, loader: "text" };
    });
  },
};

const options = { bundle: true, minify: true, target: "es2022", outdir: "maidr_webmcp/static", plugins: [minifiedCss] };

await Promise.all([
  build({ ...options, entryPoints: ["js/hosts/widget.ts"], format: "esm" }),
  // A classic script, because module scripts do not load from file://.
  build({ ...options, entryPoints: ["js/hosts/page.ts"], format: "iife" }),
]);
