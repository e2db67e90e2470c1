// v14's detached windows. An application keeps running in the main page, but its element lives in another document.
import { element } from "../html.js";

/** Opens a browser window with this page's styles, and gives its document. */
export async function openBrowserWindow() {
  const { document: other } = window.open("", "", "popup,width=900,height=800");
  other.write('<!doctype html><html lang="en"><title>Detached</title><body>');
  other.close();
  other.body.className = document.body.className;
  const styles = [...document.querySelectorAll("link[rel=stylesheet], style")].map((style) => style.cloneNode(true));
  const loading = styles.map((style) => new Promise((resolve) => style.addEventListener("load", resolve)));
  other.head.append(element("base", { href: document.baseURI }), ...styles);
  await Promise.all(loading);
  return other;
}
