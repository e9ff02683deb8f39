import {
    ALL_FORMATS,
    BlobSource,
    BufferTarget,
    Conversion,
    Input,
    type InputAudioTrack,
    MkvOutputFormat,
    Output,
} from 'mediabunny';

export interface Tags {
    title?: string;
    artist?: string;
}

/** What can be told of a recording without unpacking its sound. */
export interface Container {
    /** By its packets: a header may state a wrong length, or none. */
    seconds: number;
    tags: Tags;
    /** A browser decodes only one stream of a file, so each of several is given as a file of its own. */
    streams: () => Promise<Blob[]>;
}

async function fileOf(input: Input, stream: InputAudioTrack): Promise<Blob> {
    const output = new Output({format: new MkvOutputFormat(), target: new BufferTarget()});
    const audio = (track: InputAudioTrack): {discard: boolean} => ({discard: track.id !== stream.id});
    const conversion = await Conversion.init({input, output, tracks: 'all', video: {discard: true}, audio, showWarnings: false});
    await conversion.execute();
    return new Blob([output.target.buffer!]);
}

/** Null for a format that only the browser knows. */
export async function openContainer(file: Blob): Promise<Container | null> {
    const input = new Input({source: new BlobSource(file), formats: ALL_FORMATS});
    if (!(await input.canRead())) return null;
    const [tracks, preferred] = await Promise.all([input.getAudioTracks(), input.getPrimaryAudioTrack()]);
    const inOrder = [...tracks].sort((a, b) => Number(b === preferred) - Number(a === preferred));
    const {title, artist, albumArtist} = await input.getMetadataTags();
    return {
        seconds: await input.computeDuration(tracks),
        tags: {title, artist: artist ?? albumArtist},
        async streams() {
            if (tracks.length < 2) return [file];
            const files = await Promise.allSettled(inOrder.map(track => fileOf(input, track)));
            return files.flatMap(outcome => (outcome.status === 'fulfilled' ? [outcome.value] : []));
        },
    };
}
