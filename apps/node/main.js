#!/usr/bin/env node
// `npx sledsong`: the commands that the WebAssembly module can do.

import {readFileSync} from 'node:fs';

import {check, convert, plan} from './commands.js';
import {complain, exitStatus, refusal} from './console.js';
import {helpOf, readFlags} from './flags.js';
import {load, SledsongError} from './index.js';
import {serve} from './serve.js';

/** @import {Command} from './flags.js' */

const nativeOnly = ['render', 'coaster', 'info', 'cues', 'themes', 'figures'];

/** @param {string[]} words */
async function run([name = '--help', ...words]) {
    const core = await load();
    /** @type {Map<string, Command>} */
    const commands = new Map([['plan', plan(core)], ['check', check(core)], ['convert', convert(core)], ['serve', serve]]);
    const command = commands.get(name);
    if (command) {
        const {file, given} = readFlags(name, command, words);
        if (!given.has('help')) return command.run(file, given);
        console.log(helpOf(name, command));
    } else if (name === '--version') {
        console.log(`sledsong ${JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8')).version}`);
    } else if (name === '--help' || name === '-h') {
        console.log('Usage: sledsong COMMAND [--help]\n');
        for (const [word, {about}] of commands) console.log(`  ${word.padEnd(9)}${about}`);
    } else if (nativeOnly.includes(name)) {
        throw new SledsongError('failed', `${name} needs the native program; the page does the same job, with sledsong serve`);
    } else {
        throw refusal(`there is no command ${name}; there are ${[...commands.keys()].join(', ')}`);
    }
    return exitStatus.done;
}

process.exitCode = await run(process.argv.slice(2)).catch(complain);
