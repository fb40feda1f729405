// Types only: teaches Vue 3's templates our tags.
import type { HTMLAttributes, PublicProps } from 'vue';
import type { ElementOf, EventName, Listener, Settings, Tag } from './props.js';

type PascalCase<Name extends string> = Name extends `${infer First}-${infer Rest}`
  ? `${Capitalize<First>}${PascalCase<Rest>}`
  : Capitalize<Name>;

/** Vue compiles `@match-clear` to the prop `onMatchClear`. */
type Listeners<Name extends Tag> = {
  [Type in EventName<Name> as `on${PascalCase<Type>}`]?: Listener<Type>;
};

/** Vue's type checker reads `$props`. The elements have no such property at run time. */
type VueElements = {
  [Name in Tag]: new () => ElementOf<Name> & {
    $props: HTMLAttributes & PublicProps & Settings<ElementOf<Name>> & Listeners<Name>;
  };
};

declare module 'vue' {
  interface GlobalComponents extends VueElements {}
}
