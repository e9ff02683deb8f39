import type {Run} from './clock';
import type {Score} from './placement';
import workletUrl from './synthesiser-worklet?worker&url';
import {fetchBytes, siteUrl} from '../workers';

export type Order = {score: Score | null} | {run: Run | null};

export const soundFontUrl = (): string => siteUrl('TimGM6mb.sf2');

/** The page's handle on the synthesiser, which runs on the audio thread and so keeps time however busy the page is. */
export class Synthesiser {
    readonly #node: AudioWorkletNode;

    private constructor(node: AudioWorkletNode) {
        this.#node = node;
    }

    static async create(context: AudioContext, output: AudioNode): Promise<Synthesiser> {
        if (!isSecureContext) throw new Error('the browser plays this sound only on https or localhost');
        const [soundFont] = await Promise.all([fetchBytes(soundFontUrl()), context.audioWorklet.addModule(workletUrl)]);
        const options = {numberOfInputs: 0, outputChannelCount: [2], processorOptions: soundFont};
        const node = new AudioWorkletNode(context, 'synthesiser', options);
        await new Promise((resolve, reject) => {
            node.port.onmessage = resolve;
            node.onprocessorerror = () => reject(new Error('the SoundFont is damaged'));
        });
        // Songs peak anywhere from 0.03 to 1.8. This lifts the quiet ones and keeps the loud ones from clipping.
        node.connect(new DynamicsCompressorNode(context, {threshold: -20, knee: 10, ratio: 12})).connect(output);
        return new Synthesiser(node);
    }

    order(order: Order): void {
        this.#node.port.postMessage(order);
    }
}
