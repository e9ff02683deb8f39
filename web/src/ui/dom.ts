/** An element of index.html. */
export function byId<Kind extends HTMLElement>(id: string, kind: new () => Kind): Kind {
    const found = document.getElementById(id);
    if (!(found instanceof kind)) throw new Error(`the page has no ${kind.name} called ${id}`);
    return found;
}

export const box = (id: string): HTMLElement => byId(id, HTMLElement);
export const button = (id: string): HTMLButtonElement => byId(id, HTMLButtonElement);

/** Strings among the children become text, never markup. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
    tag: Tag,
    properties: Partial<HTMLElementTagNameMap[Tag]> = {},
    ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
}

/** One of index.html's symbols. */
export function icon(name: string): SVGElement {
    const namespace = 'http://www.w3.org/2000/svg';
    const svg = document.createElementNS(namespace, 'svg');
    svg.appendChild(document.createElementNS(namespace, 'use')).setAttribute('href', `#${name}`);
    return svg;
}

/** An item of a list, with a button that takes it away. The focus then goes to the list, and not back to the page's top. */
export function removable(text: string, remove: () => void): HTMLLIElement {
    const onclick = (): void => {
        item.parentElement?.focus({preventScroll: true});
        remove();
    };
    const cross = make('button', {className: 'round quiet', ariaLabel: `Remove: ${text}`, onclick}, icon('cross'));
    const item = make('li', {}, make('span', {}, text), cross);
    return item;
}

export function setIcon(holder: HTMLElement, name: string): void {
    holder.querySelector('use')?.setAttribute('href', `#${name}`);
}

export function download(blob: Blob, fileName: string): void {
    const href = URL.createObjectURL(blob);
    make('a', {href, download: fileName}).click();
    // The browser may first ask where to save it.
    setTimeout(() => URL.revokeObjectURL(href), 600_000);
}
