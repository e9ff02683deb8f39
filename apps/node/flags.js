// Reading a command's flags, and listing them.

import {parseArgs} from 'node:util';

import {refusal} from './console.js';

/**
 * @typedef {{help: string, value?: string, short?: string, isSetting?: boolean}} Flag `value` names what it takes, if
 *     anything. A setting that takes nothing may still be followed by `=off`.
 * @typedef {Map<string, string>} Given One that takes nothing is `on`.
 * @typedef {{about: string, file?: string, flags: Record<string, Flag>,
 *     run: (file: string, given: Given) => number | Promise<number>}} Command
 */

/**
 * @param {Command} command
 * @returns {Map<string, Flag>}
 */
const flagsOf = command => new Map(Object.entries({help: {help: 'Print this', short: 'h'}, ...command.flags}));

/**
 * @param {string} name
 * @param {Command} command
 * @param {string[]} args
 */
export function readFlags(name, command, args) {
    const flags = flagsOf(command);
    /** @type {Record<string, {type: 'string' | 'boolean', short?: string}>} */
    const options = {};
    for (const [word, {value, short}] of flags) options[word] = {type: value ? 'string' : 'boolean', ...short && {short}};
    // Strictly it would refuse `=off`.
    const {positionals, tokens} = parseArgs({args, options, strict: false, tokens: true});
    /** @type {Given} */
    const given = new Map();
    for (const token of tokens) {
        if (token.kind !== 'option') continue;
        const flag = flags.get(token.name);
        if (!flag) throw refusal(`the npm package's ${name} has no ${token.rawName}; see sledsong ${name} --help`);
        if (flag.value && (token.value === undefined || (!token.inlineValue && token.value.startsWith('--')))) {
            throw refusal(`${token.rawName} needs a value`);
        }
        if (!flag.value && !flag.isSetting && token.inlineValue) throw refusal(`${token.rawName} takes no value`);
        given.set(token.name, token.value ?? 'on');
    }
    if (!given.has('help') && positionals.length !== (command.file ? 1 : 0)) {
        throw refusal(command.file ? `${name} takes one ${command.file}` : `${name} takes no file`);
    }
    return {file: positionals[0] ?? '', given};
}

/**
 * @param {string} name
 * @param {Command} command
 */
export function helpOf(name, command) {
    const rows = [...flagsOf(command)].map(([word, {help, value = '', short}]) =>
        `  ${`${short ? `-${short},` : ''}--${word} ${value}`.padEnd(24)}${help}`);
    return [command.about, `Usage: sledsong ${name} [OPTIONS] ${command.file ?? ''}`, '', ...rows].join('\n');
}
