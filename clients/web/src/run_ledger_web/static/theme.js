// Runs before the page is drawn, so that a chosen theme never flashes the other.
const root = document.documentElement;
if (localStorage.theme) root.dataset.theme = localStorage.theme;

addEventListener("DOMContentLoaded", () => {
  const button = document.getElementById("theme");
  button.hidden = false;
  button.addEventListener("click", () => {
    const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    root.dataset.theme = (root.dataset.theme ?? system) === "dark" ? "light" : "dark";
    // Choosing the system's theme means following it again.
    localStorage.theme = root.dataset.theme === system ? "" : root.dataset.theme;
  });
});
