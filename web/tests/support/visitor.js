import {createHash} from 'node:crypto';
import {readFileSync} from 'node:fs';

export const digestOf = path => createHash('sha256').update(readFileSync(path)).digest('hex');

/** What a visitor can do and see in a tab that shows the page. */
export class Visitor {
    constructor(tab) {
        this.tab = tab;
    }

    /** Waits for the button to be there and enabled. */
    press(name) {
        return this.tab.getByRole('button', {name, exact: true}).click();
    }

    awaitRide() {
        return this.tab.getByRole('button', {name: 'Watch the ride'}).waitFor();
    }

    async drop(name, bytes) {
        const transferOf = file => {
            const transfer = new DataTransfer();
            transfer.items.add(new File([Uint8Array.from(file.bytes)], file.name));
            return transfer;
        };
        const dataTransfer = await this.tab.evaluateHandle(transferOf, {name, bytes: [...bytes]});
        for (const type of ['dragenter', 'dragover', 'drop']) {
            await this.tab.getByRole('main').dispatchEvent(type, {dataTransfer});
        }
    }

    /** Gives the path of the file that the button saves. */
    async download(buttonName) {
        const saving = this.tab.waitForEvent('download', {timeout: 100_000});
        await this.press(buttonName);
        return (await saving).path();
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

    picture() {
        return this.tab.getByRole('img', {name: 'The ride'}).evaluate(canvas => canvas.toDataURL());
    }

    verdict() {
        return this.tab.getByRole('status', {name: 'Verdict'}).innerText();
    }

    async alerts() {
        return (await this.tab.getByRole('alert').allInnerTexts()).join('\n');
    }
}
