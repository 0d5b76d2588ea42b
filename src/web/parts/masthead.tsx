import type { VNode } from 'preact';
import { DOODLES } from './doodles.ts';
import { Drawing } from './drawing.tsx';

export function Masthead(): VNode {
  return (
    <header class="masthead">
      <div>
        <h1>Paper Games</h1>
        <p>Games and puzzles to print. All you need is a pencil.</p>
      </div>
      <Drawing svg={DOODLES.landscape} class="landscape" />
    </header>
  );
}
