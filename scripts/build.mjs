// Builds the front end into maidr_webmcp/static: a bundle for each host, and the Quarto and JupyterLab extensions.
import { createHash } from "node:crypto";
import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const STATIC = "maidr_webmcp/static";
const QUARTO = "quarto-extension/_extensions/maidr-webmcp";
const LAB = `${STATIC}/labextension`;

const minifiedCss = {
  name: "minified-css",
  setup(context) {
    context.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { outputFiles } = await build({ entryPoints: [path], minify: true, write: false });
      return { contents: outputFiles[0].text, loader: "text" };
    });
  },
};

const options = { bundle: true, minify: true, target: "es2022", outdir: STATIC, plugins: [minifiedCss] };

await Promise.all([
  build({ ...options, entryPoints: ["js/hosts/loader.ts", "js/hosts/widget.ts"], format: "esm" }),
  // Classic scripts: module scripts do not load from file://, and JupyterLab loads no other kind.
  build({ ...options, entryPoints: ["js/hosts/page.ts"], format: "iife" }),
  build({ ...options, entryPoints: ["js/hosts/lab.ts"], format: "iife", outdir: LAB }),
]);

cpSync(`${STATIC}/page.js`, `${QUARTO}/maidr-webmcp.js`);
cpSync(QUARTO, `${STATIC}/quarto`, { recursive: true });

// JupyterLab tells browsers to keep an extension's files for ever, so the address changes with the content.
const hash = createHash("sha256")
  .update(readFileSync(`${LAB}/lab.js`))
  .digest("hex");
const manifest = {
  name: "maidr-webmcp",
  version: /^version = "(.+)"/m.exec(readFileSync("pyproject.toml", "utf8"))[1],
  description: "Shows maidr-webmcp charts, with or without a kernel.",
  license: "MIT",
  jupyterlab: { _build: { load: `lab.js?v=${hash.slice(0, 16)}`, extension: "./extension" } },
};
writeFileSync(`${LAB}/package.json`, JSON.stringify(manifest, null, 2));

// An editable install holds a copy of the extension, which would otherwise go stale.
const installed = `${process.env.VIRTUAL_ENV ?? ".venv"}/share/jupyter/labextensions/maidr-webmcp`;
if (existsSync(installed)) cpSync(LAB, installed, { recursive: true });
