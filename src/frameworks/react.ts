// Types only: teaches React 19's JSX our tags.
import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { ElementOf, EventName, Listener, Settings, Tag } from './props.js';

type Listeners<Name extends Tag> = { [Type in EventName<Name> as `on${Type}`]?: Listener<Type> };

type ReactElements = {
  [Name in Tag]: DetailedHTMLProps<HTMLAttributes<ElementOf<Name>>, ElementOf<Name>> &
    Settings<ElementOf<Name>> &
    Listeners<Name>;
};

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements extends ReactElements {}
  }
}
