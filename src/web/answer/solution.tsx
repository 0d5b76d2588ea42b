import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { RichText } from '../../base/phrase.ts';
import { LEVELS } from '../../games/ideas.ts';
import { DOODLES } from '../parts/doodles.ts';
import { Drawing } from '../parts/drawing.tsx';
import type { Answer } from '../worker/protocol.ts';
import { Board, Stepper } from './stepper.tsx';

const paragraph = (text: RichText): VNode => (
  <p>{text.map((span) => (span.bold ? <b>{span.text}</b> : span.text))}</p>
);

/** A puzzle, which gives away only as much as it is asked to. */
export function Solution({ answer }: { readonly answer: Answer }): VNode {
  const { language, title, stars, level, task, hint, headline, frames, explanation } = answer;
  const [showsHint, setShowsHint] = useState(false);
  const [showsKey, setShowsKey] = useState(false);
  const card = useRef<HTMLElement>(null);
  useEffect(() => {
    // On a phone it arrives below the fold, and the button that asked for it may be gone.
    card.current?.scrollIntoView({ block: 'nearest' });
    if (document.activeElement === document.body) card.current?.focus();
  }, []);
  return (
    <section ref={card} tabIndex={-1} class="card solution" aria-labelledby="solution-title">
      <header lang={language}>
        <h2 id="solution-title">{title}</h2>
        <span class="stars" role="img" aria-label={level}>
          {LEVELS.map((each, index) => (
            <Drawing key={each} svg={index < stars ? DOODLES.star : DOODLES.emptyStar} />
          ))}
        </span>
      </header>
      <div class="task" lang={language}>
        {task.map(paragraph)}
      </div>
      <Board svg={answer.board} language={language} />
      <div class="reveals">
        {hint && (
          <Reveal name="hint" isOpen={showsHint} onToggle={setShowsHint} language={language}>
            {paragraph(hint)}
          </Reveal>
        )}
        <Reveal name="answer" isOpen={showsKey} onToggle={setShowsKey} language={language}>
          <>
            <h3>{headline}</h3>
            {frames.map(({ board, caption }) => (
              <figure class="frame" key={board}>
                <Board svg={board} language={language} />
                <figcaption>{paragraph(caption)}</figcaption>
              </figure>
            ))}
            {explanation.map(paragraph)}
          </>
        </Reveal>
      </div>
      {showsKey && answer.moves.length > 0 && <Stepper answer={answer} />}
    </section>
  );
}

interface RevealProps {
  readonly name: string;
  readonly language: string;
  readonly isOpen: boolean;
  readonly onToggle: (isOpen: boolean) => void;
  readonly children: VNode;
}

function Reveal({ name, language, isOpen, onToggle, children }: RevealProps): VNode {
  return (
    <details
      class={`reveal of-${name}`}
      onToggle={({ currentTarget }) => onToggle(currentTarget.open)}
    >
      <summary>{isOpen ? `The ${name}` : `Show the ${name}`}</summary>
      <div lang={language}>{children}</div>
    </details>
  );
}
