import { createHash } from "node:crypto";
import { mkdir, mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { brotliCompress, gzip } from "node:zlib";
import { minify } from "terser";
import { LANGUAGES } from "../core/language/language.ts";
import { techniqueOf } from "../core/training/catalogue/technique.ts";
import type { Precache } from "../phone/app/precache.ts";
import { packTechniques } from "../phone/app/workout/technique_file.ts";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const APP = join(ROOT, "phone", "app");
const STATIC = join(APP, "static");

/** The three rewrites that are left out shorten the text, but make it compress worse. */
const COMPRESS = { passes: 2, lhs_constants: false, comparisons: false, booleans: false };

type Files = Map<string, Buffer>;

/** Builds the web app into one flat folder, with a Brotli and a gzip copy beside each text file. */
export async function buildApp(outDir: string): Promise<void> {
  const [scripts, styles, worker, files] = await Promise.all([
    bundle("main.tsx", "--code-splitting"),
    bundle("styles/app.css"),
    bundle("sw.ts", "--format=iife"),
    readFolder(STATIC),
  ]);
  const hashed = new Map(styles);
  for (const [name, bytes] of scripts) {
    // What terser writes is about 4 KB smaller after Brotli than what the bundler does.
    const { code } = await minify(`${bytes}`, { module: true, ecma: 2020, compress: COMPRESS });
    hashed.set(name, Buffer.from(code!));
  }
  for (const language of LANGUAGES) {
    const techniques = packTechniques((id) => techniqueOf(id, language));
    hashed.set(`${language}.json`, Buffer.from(JSON.stringify(techniques)));
  }
  const script = hashedName("main.js", hashed);

  const head = [
    ...LANGUAGES.map((tag) => `<meta name="technique-${tag}" content="${hashedName(`${tag}.json`, hashed)}">`),
    `<link rel="stylesheet" href="${hashedName("app.css", hashed)}">`,
    `<script type="module" src="${script}"></script>`,
    ...[...staticImports(script, hashed)].map((name) => `<link rel="modulepreload" href="${name}">`),
  ];
  const page = `${files.get("index.html")}`.replace("</head>", `${head.join("")}</head>`);
  files.set("index.html", Buffer.from(page));

  // A chunk is named after its source file, so one language's texts are the files named after it.
  const names = [...hashed.keys()].sort();
  const ofLanguage = (language: string) => names.filter((name) => name.startsWith(`${language}-`));
  const translated = LANGUAGES.flatMap(ofLanguage);
  const precache: Precache = {
    version: hashOf(page + names + worker.get("sw.js") + files.get("manifest.webmanifest") + files.get("icon.svg")),
    shared: ["./", "manifest.webmanifest", "icon.svg", ...names.filter((name) => !translated.includes(name))],
    byLanguage: Object.fromEntries(LANGUAGES.map((language) => [language, ofLanguage(language)])),
  };
  files.set("sw.js", Buffer.from(`const PRECACHE=${JSON.stringify(precache)};${worker.get("sw.js")}`));

  await mkdir(outDir, { recursive: true });
  await Promise.all([...hashed, ...files].map(([name, bytes]) => writeWithCopies(join(outDir, name), bytes)));
}

async function bundle(entry: string, ...flags: string[]): Promise<Files> {
  const folder = await mkdtemp(join(tmpdir(), "t4l-app-"));
  try {
    const { success, stderr } = await new Deno.Command(Deno.execPath(), {
      args: ["bundle", "--quiet", "--platform=browser", "--minify", ...flags, "--outdir", folder, join(APP, entry)],
      cwd: ROOT,
    }).output();
    if (!success) throw new Error(`Could not bundle ${entry}:\n${new TextDecoder().decode(stderr)}`);
    return await readFolder(folder);
  } finally {
    await rm(folder, { recursive: true });
  }
}

async function readFolder(folder: string): Promise<Files> {
  const names = await readdir(folder);
  return new Map(await Promise.all(names.map(async (name) => [name, await readFile(join(folder, name))] as const)));
}

function hashOf(content: string | Buffer): string {
  return createHash("sha256").update(content).digest("hex").slice(0, 10);
}

/** Renames a file by its content. The bundler has done so for the chunks already. */
function hashedName(name: string, files: Files): string {
  const bytes = files.get(name)!;
  const renamed = name.replace(".", `-${hashOf(bytes)}.`);
  files.delete(name);
  files.set(renamed, bytes);
  return renamed;
}

/** Naming these in the page lets the browser fetch them all at once. */
function staticImports(name: string, files: Files, found = new Set<string>()): Set<string> {
  for (const [, imported] of `${files.get(name)}`.matchAll(/\b(?:from|import)"\.\/([\w-]+\.js)"/g)) {
    if (!found.has(imported!)) staticImports(imported!, files, found.add(imported!));
  }
  return found;
}

async function writeWithCopies(path: string, bytes: Buffer): Promise<void> {
  await writeFile(path, bytes);
  if (path.endsWith(".png")) return;
  await writeFile(`${path}.br`, await promisify(brotliCompress)(bytes));
  await writeFile(`${path}.gz`, await promisify(gzip)(bytes, { level: 9 }));
}
