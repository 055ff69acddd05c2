// A drawing is plain data, so that a page can build it without ever parsing a user's text as markup.

/** An SVG element. It carries classes and no colours, which are the theme's. A string among its children is text. */
export interface Shape {
  readonly tag: string;
  readonly attributes: Readonly<Record<string, string | number | boolean | undefined>>;
  readonly children: readonly (Shape | string)[];
}

/** Shapes that fill a box whose top left corner is the origin. */
export interface Figure {
  readonly width: number;
  readonly height: number;
  readonly shapes: readonly Shape[];
}

export function shape(tag: string, attributes: Shape['attributes'], ...children: Shape['children']): Shape {
  return { tag, attributes, children };
}

export function placed(figure: Figure, x: number, y: number): Shape {
  return shape('g', { transform: `translate(${x} ${y})` }, ...figure.shapes);
}

/** Side by side, centred on one horizontal line. */
export function row(figures: readonly Figure[], gap: number): Figure {
  const height = Math.max(0, ...figures.map((figure) => figure.height));
  let x = -gap;
  const shapes = figures.map((figure) => {
    x += gap + figure.width;
    return placed(figure, x - figure.width, (height - figure.height) / 2);
  });
  return { width: Math.max(0, x), height, shapes };
}

/** One under another, centred on one vertical line. */
export function column(figures: readonly Figure[], gap: number): Figure {
  const width = Math.max(0, ...figures.map((figure) => figure.width));
  let y = -gap;
  const shapes = figures.map((figure) => {
    y += gap + figure.height;
    return placed(figure, (width - figure.width) / 2, y - figure.height);
  });
  return { width, height: Math.max(0, y), shapes };
}
