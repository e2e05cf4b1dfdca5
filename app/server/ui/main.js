import { App } from "./shell/app.js";
import { html, render } from "./vendor/preact.js";

// A file that misses its drop zone would otherwise replace the page.
for (const name of ["dragover", "drop"]) {
  addEventListener(name, (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
}
render(html`<${App} />`, document.body);
