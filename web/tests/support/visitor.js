import {Buffer} from 'node:buffer';
import {createHash} from 'node:crypto';
import {readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';

import {scratch} from './tab.js';

export const digestOf = path => createHash('sha256').update(readFileSync(path)).digest('hex');

/** Runs in the tab. Playwright is not told of an ordinary Firefox's downloads, so they are caught at their links. */
export function keepDownloads() {
    window.downloads = [];
    HTMLAnchorElement.prototype.click = async function () {
        const reader = new FileReader();
        reader.onload = () => window.downloads.push({name: this.download, url: reader.result});
        reader.readAsDataURL(await (await fetch(this.href)).blob());
    };
}

/** What a visitor can do and see in a tab that shows the page. */
export class Visitor {
    constructor(tab) {
        this.tab = tab;
    }

    /** Waits for the button to be there and enabled. */
    press(name) {
        return this.tab.getByRole('button', {name, exact: true}).click();
    }

    /** All of it, not only its beginning. */
    async awaitRide() {
        await this.tab.getByRole('button', {name: 'Watch the ride'}).waitFor();
        await this.tab.locator('body:not(.early)').waitFor({timeout: 60_000});
    }

    /** Until the page has done all that it was asked, and drawn it. */
    async settle() {
        const isIdle = () => document.querySelector('#working').hidden && !document.querySelector('#open-save:disabled, .stage [aria-busy]');
        await this.tab.waitForFunction(isIdle, null, {timeout: 60_000});
    }

    /** By name, each with its text or bytes. */
    async drop(files) {
        const encoded = Object.entries(files).map(([name, contents]) => [name, Buffer.from(contents).toString('base64')]);
        await this.tab.evaluate(all => {
            const dataTransfer = new DataTransfer();
            for (const [name, text] of all) dataTransfer.items.add(new File([Uint8Array.from(atob(text), letter => letter.charCodeAt(0))], name));
            for (const type of ['dragenter', 'dragover', 'drop']) {
                document.querySelector('main').dispatchEvent(Object.assign(new Event(type, {bubbles: true, cancelable: true}), {dataTransfer}));
            }
        }, encoded);
    }

    /** Gives the path of the file that the button saves, under its own name. */
    async download(buttonName) {
        if (buttonName) await this.press(buttonName);
        const {name, url} = await (await this.tab.waitForFunction(() => window.downloads.shift(), null, {timeout: 100_000})).jsonValue();
        const path = join(scratch(), name);
        writeFileSync(path, Buffer.from(url.slice(url.indexOf('base64,') + 7), 'base64'));
        return path;
    }

    seek(seconds) {
        return this.tab.getByRole('slider', {name: 'Timeline'}).fill(`${seconds}`);
    }

    choose(name) {
        return this.tab.getByRole('radio', {name, exact: true}).check();
    }

    showMore() {
        return this.tab.getByText('More', {exact: true}).click();
    }

    /** Of a control that leaves the pointer to what lies under it. */
    async middleOf(role, name) {
        const control = this.tab.getByRole(role, {name, exact: typeof name === 'string'});
        await control.scrollIntoViewIfNeeded();
        const {x, y, width, height} = await control.boundingBox();
        return {x: x + width / 2, y: y + height / 2};
    }

    async click(role, name) {
        const {x, y} = await this.middleOf(role, name);
        await this.tab.mouse.click(x, y);
    }

    parameter(name) {
        return new URL(this.tab.url()).searchParams.get(name);
    }

    async track() {
        return JSON.parse(readFileSync(await this.saveTrack(), 'utf8'));
    }

    async saveTrack() {
        await this.press('Save track');
        const path = await this.download('Download .track.json');
        await this.tab.getByRole('dialog').getByRole('button', {name: 'Close'}).click();
        return path;
    }

    async trackDigest() {
        return digestOf(await this.saveTrack());
    }

    async seconds() {
        const [minutes, seconds] = (await this.tab.getByRole('timer').textContent()).split(':').map(Number);
        return 60 * minutes + seconds;
    }

    async picture() {
        await this.settle();
        return this.tab.getByRole('img', {name: 'The ride'}).evaluate(canvas => canvas.toDataURL());
    }

    verdict() {
        return this.tab.getByRole('status', {name: 'Verdict'}).innerText();
    }

    async alerts() {
        return (await this.tab.getByRole('alert').allInnerTexts()).join('\n');
    }
}
