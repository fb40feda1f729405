import assert from 'node:assert/strict';
import { test } from 'node:test';
import { warningAbout } from '../../src/editor/model/reach.ts';

const warningAt = (host) => warningAbout(`http://${host}/h/BFGHJK`);

test('a link to this computer says so', () => {
  for (const host of ['127.0.0.1:8000', 'localhost', '[::1]'])
    assert.match(warningAt(host), /your own computer/, host);
});

test('a link within a school’s network says that it won’t open at home', () => {
  for (const host of ['192.168.1.20:8000', '10.0.0.4', '[fd00::1]', 'laptop.local', 'games'])
    assert.match(warningAt(host), /at home/, host);
});

test('a link on the internet gets no warning', () => {
  for (const host of ['games.school.example:8000', 'local.example', '93.184.216.34', '[2a00::1]'])
    assert.equal(warningAt(host), '', host);
});
