import type { LifePicture, Point } from "../../shared/protocol.ts";

/** More dots than this take longer to draw than a frame lasts. */
const MOST_DOTS = 2_600_000;

/** The dots to a CSS pixel. */
export function densityFor(width: number, height: number): number {
  return devicePixelRatio >= 1.5 && 4 * width * height <= MOST_DOTS ? 2 : 1;
}

function pathThrough(corners: Point[]): Path2D {
  const path = new Path2D();
  for (const { x, y } of corners) path.lineTo(x, y);
  path.closePath();
  return path;
}

export function paint(canvas: HTMLCanvasElement, picture: LifePicture, density: number): void {
  const { width, height, scale } = picture;
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const pen = canvas.getContext("2d", { alpha: false });
  if (!pen) return;
  pen.putImageData(new ImageData(new Uint8ClampedArray(picture.pixels), width, height), 0, 0);

  pen.textAlign = "center";
  pen.textBaseline = "middle";
  for (const { corner, level, colour } of picture.labels) {
    pen.font = `${scale * (level > 9 ? 0.4 : 0.65)}px system-ui, sans-serif`;
    pen.fillStyle = colour;
    pen.fillText(String(level), corner.x + (scale - 1) / 2, corner.y + scale / 2);
  }

  const style = getComputedStyle(canvas);
  const outside = pathThrough(picture.world);
  // The rectangle must hold the world's outline, which goes a little past the screen.
  outside.rect(-width, -height, 3 * width, 3 * height);
  pen.fillStyle = style.backgroundColor;
  pen.fill(outside, "evenodd");

  const selection = pathThrough(picture.selection);
  pen.fillStyle = pen.strokeStyle = style.color;
  pen.lineWidth = 2 * density;
  pen.globalAlpha = 0.15;
  pen.fill(selection);
  pen.globalAlpha = 1;
  pen.setLineDash([6 * density, 4 * density]);
  pen.stroke(selection);
  pen.setLineDash([]);
  pen.stroke(pathThrough(picture.cursor));
}
