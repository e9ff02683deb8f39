export const ticksPerBeat = 96;

/** A MIDI file of one track, from its events' bytes. */
export function midiOfEvents(events) {
    const chunk = (name, bytes) => [...new TextEncoder().encode(name), 0, 0, bytes.length >> 8, bytes.length, ...bytes];
    const header = [0, 0, 0, 1, 0, ticksPerBeat];
    return Uint8Array.from([...chunk('MThd', header), ...chunk('MTrk', [...events, 0, 0xff, 0x2f, 0])]);
}

/** A MIDI file with no title, which plays these pitches half a second apart. */
export function midiOf(pitches) {
    return midiOfEvents(pitches.flatMap(pitch => [0, 0x90, pitch, 80, ticksPerBeat, 0x80, pitch, 0]));
}

/** A MIDI file of one note, with these bytes for a title. */
export function titledNote(title) {
    return midiOfEvents([0, 0xff, 3, title.length, ...title, 0, 0x90, 60, 80, ticksPerBeat, 0x80, 60, 0]);
}

export const scale = midiOf([60, 62, 64, 65, 67, 69, 71, 72]);
