import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

interface Props {
  /** From `renderSvg`, which escapes all text. */
  readonly svg?: string;
  readonly class?: string;
  /** Whether a screen reader gets the text alternatives that it holds. */
  readonly isRead?: boolean;
}

/** Inline, since an SVG in an <img> cannot use the page's font. */
export function Drawing({ svg, class: name = '', isRead = false }: Props): VNode {
  const holder = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const parsed = svg
      ? [new DOMParser().parseFromString(svg, 'image/svg+xml').documentElement]
      : [];
    holder.current?.replaceChildren(...parsed);
  }, [svg]);
  return <span ref={holder} class={`drawing ${name}`} aria-hidden={!isRead} />;
}
