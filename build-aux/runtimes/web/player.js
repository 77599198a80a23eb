// Loads the game into index.html, and keeps the player's files in the browser's storage.
// The address holds the game's flags: index.html?map=maps/cave.tmx&seed=7
/* global createRuntime */
"use strict";

const game = JSON.parse(document.body.dataset.game);
const canvas = document.getElementById("canvas");
const cover = document.getElementById("cover");
const bar = cover.querySelector("progress");
const message = document.getElementById("message");
const flags = new URLSearchParams(location.search);

// Where SDL puts the player's folder.
const USER_FOLDER = "/libsdl";
const READ_FLAGS = ["input", "bot", "second-bot"];
const WRITTEN_FLAGS = ["record", "trace", "screenshot", "audio-out"];
const OTHER_FLAGS =
  "map at player seed headless ticks record-runs language log help version".split(" ");

function chooseWords() {
  const codeOf = (code) => code.toLowerCase().replace("_", "-").replace(/-(hant|hk|mo).*/, "-tw");
  const wanted = codeOf(flags.get("language") || navigator.language);
  const sameLanguage = (words) => codeOf(words.code).split("-")[0] === wanted.split("-")[0];
  return (
    game.words.find((words) => codeOf(words.code) === wanted) ||
    game.words.find(sameLanguage) ||
    game.words[0]
  );
}

const words = chooseWords();

function tell(text) {
  message.textContent = text;
  bar.hidden = true;
  cover.hidden = false;
}

async function fetchWhole(address) {
  const response = await fetch(address);
  if (!response.ok) {
    throw new Error(`${address.split("?")[0]}: ${response.status} ${response.statusText}`);
  }
  const reader = response.body.getReader();
  const parts = [];
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    parts.push(part.value);
    bar.value += part.value.length / game.size;
  }
  return new Uint8Array(await new Blob(parts).arrayBuffer());
}

function listFiles(FS, folder) {
  return FS.readdir(folder)
    .filter((name) => name !== "." && name !== "..")
    .map((name) => `${folder}/${name}`)
    .flatMap((path) => (FS.isDir(FS.stat(path).mode) ? listFiles(FS, path) : [path]));
}

// Each file has a key of its own, so that a second tab overwrites only what it changes.
function openStorage(FS) {
  const prefix = `tilestage:${game.id}:`;
  const kept = new Map();
  FS.mkdirTree(USER_FOLDER);
  try {
    for (const key of Object.keys(localStorage).filter((key) => key.startsWith(prefix + "/"))) {
      const path = key.slice(prefix.length);
      kept.set(path, localStorage.getItem(key));
      FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      FS.writeFile(path, kept.get(path));
    }
  } catch (error) {
    console.warn(error);
  }
  return function keep() {
    try {
      // When the storage is full, it is a run that is not kept, rather than the saved game.
      const isRun = (path) => path.endsWith(".run");
      const paths = listFiles(FS, USER_FOLDER).sort((a, b) => isRun(a) - isRun(b));
      for (const path of paths) {
        const text = FS.readFile(path, { encoding: "utf8" });
        if (kept.get(path) !== text) {
          localStorage.setItem(prefix + path, text);
          kept.set(path, text);
        }
      }
      for (const path of [...kept.keys()].filter((path) => !paths.includes(path))) {
        localStorage.removeItem(prefix + path);
        kept.delete(path);
      }
      return true;
    } catch (error) {
      console.warn(error);
      return false;
    }
  };
}

// A file that a flag reads is fetched from beside the page, and from nowhere else.
async function gatherArguments(FS) {
  const result = [];
  for (const [name, value] of flags) {
    const isRead = READ_FLAGS.includes(name);
    const isFile = isRead || WRITTEN_FLAGS.includes(name);
    const text = isFile ? `/tmp/${value.split("/").pop()}` : value;
    if (isRead) {
      FS.writeFile(text, await fetchWhole(`./${value.split("/").map(encodeURIComponent).join("/")}`));
    }
    // Hosts and links add words of their own to an address.
    if (isFile || OTHER_FLAGS.includes(name)) {
      result.push(text ? `--${name}=${text}` : `--${name}`);
    }
  }
  return result;
}

function offerFiles(FS) {
  for (const flag of WRITTEN_FLAGS.filter((flag) => flags.has(flag))) {
    const name = flags.get(flag).split("/").pop();
    if (FS.analyzePath(`/tmp/${name}`).exists) {
      const link = document.createElement("a");
      link.href = URL.createObjectURL(new Blob([FS.readFile(`/tmp/${name}`)]));
      link.download = link.textContent = name;
      link.style.color = "inherit";
      cover.append(link);
    }
  }
}

function crc32(bytes) {
  let crc = -1;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) {
      crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
    }
  }
  return ~crc;
}

// Pairs of a size in bytes and a value, as little-endian bytes.
function fields(...pairs) {
  const bytesOf = ([size, value]) => Array.from({ length: size }, (_, i) => value >>> (8 * i));
  return Uint8Array.from(pairs.flatMap(bytesOf));
}

// The parts of a ZIP archive, without compression, of pairs of a name and its bytes.
function zipParts(files) {
  const FIRST_DAY = 0x21;
  const UTF8_NAMES = 0x800;
  const sizeOf = (parts) => parts.reduce((sum, part) => sum + part.length, 0);
  const body = [];
  const index = [];
  for (const [text, data] of files) {
    const name = new TextEncoder().encode(text);
    const kind = fields([2, 10], [2, UTF8_NAMES], [4, 0], [2, FIRST_DAY], [4, crc32(data)]);
    const sizes = fields([4, data.length], [4, data.length], [2, name.length], [2, 0]);
    const place = fields([2, 0], [4, 0], [4, 0], [4, sizeOf(body)]);
    index.push(fields([4, 0x02014b50], [2, 10]), kind, sizes, place, name);
    body.push(fields([4, 0x04034b50]), kind, sizes, name, data);
  }
  const counts = fields([4, 0x06054b50], [4, 0], [2, files.length], [2, files.length]);
  return [...body, ...index, counts, fields([4, sizeOf(index)], [4, sizeOf(body)], [2, 0])];
}

// As one file, since a browser asks before it lets a page download several.
function offerFolder(FS, folder) {
  const nameOf = (path) => path.split("/").pop();
  const files = listFiles(FS, folder).map((path) => [nameOf(path), FS.readFile(path)]);
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob(zipParts(files), { type: "application/zip" }));
  link.download = `${folder.split("/").slice(-2).join("-")}.zip`;
  link.click();
  return true;
}

function wakeSound({ SDL2 }) {
  if (SDL2 && SDL2.audioContext) {
    SDL2.audioContext.resume();
  }
}

async function play() {
  if (location.protocol === "file:") {
    tell(words.unserved);
    return;
  }
  message.textContent = words.loading;
  const [wasmBinary, pack] = await Promise.all(
    ["runtime.wasm", "game.pack"].map((name) => fetchWhole(`${name}?${game.digest}`))
  );
  const printed = [];
  const print = (line) => {
    console.log(line);
    printed.push(line);
  };
  let alerted = "";
  const runtime = await createRuntime({
    canvas,
    wasmBinary,
    print,
    printErr: print,
    onAbort: (cause) => tell(`${words.failed}\n\n${cause}`),
    onAlert: (text) => (alerted = text),
  });
  runtime.onEnd = (status) => {
    const isDamaged = printed.some((line) => line.startsWith("/game.pack:"));
    document.body.dataset.status = status;
    tell(isDamaged ? words.damaged : alerted || printed.slice(-12).join("\n"));
    offerFiles(runtime.FS);
  };
  // A browser allows sound only once a person has acted, and a touch counts only as it ends.
  for (const kind of ["pointerup", "touchend", "keydown"]) {
    addEventListener(kind, () => wakeSound(runtime), true);
  }
  runtime.offerFolder = (folder) => offerFolder(runtime.FS, folder);
  runtime.keepFiles = openStorage(runtime.FS);
  runtime.FS.writeFile("/game.pack", pack);
  const given = await gatherArguments(runtime.FS);
  cover.hidden = true;
  canvas.focus();
  runtime.callMain(given);
}

// SDL would take every key, also those with which one reloads or leaves the page.
function spareBrowserKey(event) {
  const isCommand = (event.ctrlKey || event.metaKey) && /^[rl]$/i.test(event.key);
  if (isCommand || event.key === "F5" || event.key === "F12") {
    event.stopImmediatePropagation();
  }
}

addEventListener("keydown", spareBrowserKey, true);
canvas.addEventListener("contextmenu", (event) => event.preventDefault());
// Within another site's frame, a click is the only way to get the keyboard.
canvas.addEventListener("pointerdown", () => canvas.focus());
addEventListener("error", (event) => tell(`${words.failed}\n\n${event.message}`));
play().catch((error) => tell(`${words.failed}\n\n${error.message}`));
