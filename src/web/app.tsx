import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { Checker } from './answer/checker.tsx';
import { Maker } from './maker.tsx';
import { Masthead } from './parts/masthead.tsx';
import { Navigation } from './parts/navigation.tsx';
import { tabOf } from './state/tabs.ts';
import { useForm } from './state/use-form.ts';

export function App(): VNode {
  const [form, change] = useForm();
  const { home, title } = tabOf(form.name);
  useEffect(() => {
    document.title = `${title} · Paper Games`;
  }, [title]);

  const View = home === 'answer' ? Checker : Maker;
  return (
    <>
      <Masthead />
      <Navigation form={form} />
      <View key={home} form={form} change={change} />
      <footer>
        <p>
          <b>Everything is made on this device.</b> Nothing that you type is sent anywhere.
        </p>
        <p>
          Paper Games is free, under the MIT license. The type is Andika, by SIL, under the Open
          Font License. <a href="./licenses.txt">All licenses</a>
        </p>
      </footer>
    </>
  );
}
