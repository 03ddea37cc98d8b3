/** Paints the large view's shapes, which host_sim/frontends/table_view describes. */

import { element, onClick, payload } from "./page.js";

/**
 * @typedef {["ellipse", string, number, number, number, number]
 *   | ["line" | "polygon", string, number, [number, number][]]
 *   | ["text", string, number, number, number, number, string]} Shape
 */

const WIDEST_CANVAS_PX = 3000; // a 4K television's; more would only take memory

export class LargeView {
  #backdrop = element("backdrop", HTMLCanvasElement);
  #foreground = element("foreground", HTMLCanvasElement);
  #widthPx = 0; // 0 while the layout has no room for it
  #game = "";
  #changes = 0;
  #backdropPainted = "";
  #foregroundPainted = "";

  constructor() {
    const measure = () => {
      const widthPx = Math.round(this.#foreground.clientWidth * devicePixelRatio);
      this.#widthPx = Math.min(widthPx, WIDEST_CANVAS_PX);
    };
    measure();
    addEventListener("resize", measure);
    // A browser may take a canvas's memory back.
    for (const canvas of [this.#backdrop, this.#foreground]) {
      canvas.addEventListener("contextrestored", () => {
        this.#backdropPainted = this.#foregroundPainted = "";
      });
    }
    element("full-screen", HTMLElement).hidden = !document.fullscreenEnabled;
    onClick("full-screen", toggleFullScreen);
  }

  /** @param {string} game of a table that has changed */
  noteTable(game) {
    this.#game = game;
    this.#changes++;
  }

  /**
   * Call it with the console's own screen. It paints only what has changed.
   * @param {TableLayer} layer
   * @param {number} nowMs by the board's clock
   */
  show(layer, nowMs) {
    if (!this.#widthPx) return;
    const backdrop = `${this.#widthPx} ${this.#game}`;
    if (backdrop !== this.#backdropPainted) paint(this.#backdrop, this.#widthPx, layer.backdrop());
    this.#backdropPainted = backdrop;

    const language = element("screen", HTMLElement).lang.replace("-", "_");
    const foreground = `${backdrop} ${language} ${this.#changes} ${layer.beat(nowMs)}`;
    if (foreground !== this.#foregroundPainted) {
      const words = JSON.stringify(payload.tableWords[language]);
      paint(this.#foreground, this.#widthPx, layer.foreground(words, nowMs));
    }
    this.#foregroundPainted = foreground;
  }
}

export function toggleFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen?.().catch(() => {});
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {number} widthPx
 * @param {string} shapes in JSON
 */
function paint(canvas, widthPx, shapes) {
  const [width, height] = payload.tableSize;
  const scale = widthPx / width;
  if (canvas.width !== widthPx) {
    canvas.width = widthPx;
    canvas.height = Math.round(height * scale);
  }
  const pen = canvas.getContext("2d");
  if (!pen) return;
  pen.resetTransform();
  pen.clearRect(0, 0, canvas.width, canvas.height);
  pen.scale(scale, scale);
  pen.lineCap = pen.lineJoin = "round";
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  for (const shape of JSON.parse(shapes)) paintShape(pen, shape);
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Shape} shape
 */
function paintShape(pen, shape) {
  pen.fillStyle = pen.strokeStyle = shape[1];
  pen.beginPath();
  if (shape[0] === "ellipse") {
    const [, , x, y, across, down] = shape;
    pen.ellipse(x, y, across, down, 0, 0, 2 * Math.PI);
    pen.fill();
  } else if (shape[0] === "text") {
    const [, , x, y, size, maxWidth, text] = shape;
    pen.font = fontOf(size);
    pen.font = fontOf(size * Math.min(1, maxWidth / pen.measureText(text).width));
    pen.fillText(text, x, y);
  } else {
    const [kind, , width, points] = shape;
    for (const [x, y] of points) pen.lineTo(x, y);
    if (kind === "polygon") {
      pen.closePath();
      pen.fill();
    }
    pen.lineWidth = width;
    if (width) pen.stroke();
  }
}

/** @param {number} size */
function fontOf(size) {
  return `bold ${size}px ui-rounded, Helvetica, Arial, sans-serif`;
}
