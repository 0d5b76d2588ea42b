import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { clamp } from '../../base/lists.ts';
import { Drawing } from '../parts/drawing.tsx';
import { Icon } from '../parts/icon.tsx';
import type { Answer } from '../worker/protocol.ts';

export function Board({
  svg,
  language,
}: {
  readonly svg: string;
  readonly language: string;
}): VNode {
  return (
    <div class="board" lang={language}>
      <Drawing svg={svg} isRead />
    </div>
  );
}

/** Best play to the end, a move at a time. */
export function Stepper({ answer }: { readonly answer: Answer }): VNode {
  const { moves, board, language } = answer;
  const [step, setStep] = useState(0);
  const move = step > 0 ? moves[step - 1] : undefined;
  const go = (by: number): void => setStep(clamp(step + by, 0, moves.length));
  // A button that is truly disabled would drop the keyboard's focus at either end.
  return (
    <div class="stepper">
      <Board svg={move?.board ?? board} language={language} />
      <p class="move" role="status">
        {move ? (
          <>
            <b>
              Move {step} of {moves.length}.
            </b>{' '}
            {move.isYours ? 'You play' : 'Your rival plays'}{' '}
            <span lang={language}>{move.name}</span>
            {step === moves.length ? '. You win!' : '.'}
          </>
        ) : (
          'Step through best play, to the end of the game.'
        )}
      </p>
      <div class="steps">
        <button type="button" aria-disabled={step === 0} onClick={() => go(-1)}>
          <Icon name="back" /> Back
        </button>
        <button
          type="button"
          class="primary"
          aria-disabled={step === moves.length}
          onClick={() => go(1)}
        >
          Next move <Icon name="next" />
        </button>
      </div>
    </div>
  );
}
