/** A MIDI file with no title, which plays these pitches half a second apart. */
export function midiOf(pitches) {
    const ticksPerNote = 96;
    const events = [...pitches.flatMap(pitch => [0, 0x90, pitch, 80, ticksPerNote, 0x80, pitch, 0]), 0, 0xff, 0x2f, 0];
    const chunk = (name, bytes) => [...new TextEncoder().encode(name), 0, 0, bytes.length >> 8, bytes.length, ...bytes];
    return Uint8Array.from([...chunk('MThd', [0, 0, 0, 1, 0, ticksPerNote]), ...chunk('MTrk', events)]);
}

export const scale = midiOf([60, 62, 64, 65, 67, 69, 71, 72]);
