// How the page looks. The browser keeps the choices.
import { computed, effect, signal } from "../vendor/preact.js";

function kept(name, fallback) {
  const choice = signal(localStorage.getItem(`finswarm.${name}`) ?? fallback);
  effect(() => localStorage.setItem(`finswarm.${name}`, choice.value));
  return choice;
}

function matches(query) {
  const media = matchMedia(query);
  const result = signal(media.matches);
  media.addEventListener("change", () => (result.value = media.matches));
  return result;
}

const prefersDark = matches("(prefers-color-scheme: dark)");
const chosenTheme = kept("theme", "system");
export const theme = computed(() => {
  return chosenTheme.value !== "system" ? chosenTheme.value : prefersDark.value ? "dark" : "light";
});
effect(() => (document.documentElement.dataset.theme = theme.value));

export function switchTheme() {
  const isDark = theme.value !== "dark";
  chosenTheme.value = isDark === prefersDark.value ? "system" : isDark ? "dark" : "light";
}

// On a narrow window the graph takes the place of the view, so there it starts closed.
export const isNarrow = matches("(max-width: 1099px)");
const panels = { beside: kept("panel", "open"), instead: signal("closed") };
const current = () => panels[isNarrow.value ? "instead" : "beside"];

/** The graph's panel: "closed", "open" or "wide". */
export const panel = computed(() => current().value);
export const setPanel = (size) => (current().value = size);
