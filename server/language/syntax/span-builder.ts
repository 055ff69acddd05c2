import type { AstNode } from 'langium';

/** All that the parser, and the builders after it, read of a node of the concrete tree. */
interface SpanNode {
  offset: number;
  end: number;
  length: number;
  readonly grammarSource: unknown;
}

/**
 * Stands in for Langium's builder of the concrete tree, whose time grows with the square of a list's length. It keeps
 * where each node starts and ends, and nothing else.
 */
export class SpanBuilder {
  private open: SpanNode[] = [];

  buildRootNode(): SpanNode {
    this.open = [];
    return this.buildCompositeNode(undefined);
  }

  buildCompositeNode(grammarSource: unknown): SpanNode {
    const node = { offset: 0, end: 0, length: 0, grammarSource };
    this.open.push(node);
    return node;
  }

  buildLeafNode({ startOffset, image }: { startOffset: number; image: string }, grammarSource: unknown): SpanNode {
    const leaf = { offset: startOffset, end: startOffset + image.length, length: image.length, grammarSource };
    this.extendOpenNode(leaf);
    return leaf;
  }

  /** The lexer gives no hidden token. */
  addHiddenNodes(): void {}

  construct(item: Partial<Record<keyof AstNode, unknown>>): void {
    const node = this.open.pop();
    item.$cstNode = node;
    if (node && node.length > 0) this.extendOpenNode(node);
  }

  private extendOpenNode({ offset, end }: SpanNode): void {
    const node = this.open.at(-1);
    if (!node) return;
    if (node.length === 0) node.offset = offset;
    node.end = end;
    node.length = end - node.offset;
  }
}
