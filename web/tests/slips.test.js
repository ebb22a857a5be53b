// People err: checks before an accusation, repairs, and partial facts.

import assert from 'node:assert/strict';
import { closed, importLog, pick, press, tap } from './harness.js';
import {
  STILL_OPEN,
  bigButton,
  choose,
  chooseKind,
  echoes,
  events,
  example,
  exported,
  sees,
  served,
  unfold,
  withEvent,
} from './scenarios.js';

served((scenario) => {
  scenario('a proof says what it rests on, and a double tap confirms one answer', async (page) => {
    await importLog(page, example('one-pass.json'));
    await sees(page, 'does Cat have the Rope?');
    await page.getByRole('button', { name: 'Cat has none' }).dblclick();
    await sees(page, 'Cat looked again');
    assert.deepEqual((await events(page))[4].confirmed, ['Cat']);
  });

  scenario('a corrected pass asks for the card, and the rate is a setting', async (page) => {
    await importLog(page, example('one-pass.json'));
    await tap(page, 'Odds');
    await unfold(page, 'What if an entry is wrong?');
    await pick(page, 'How often does somebody pass by mistake?', '5%');
    await sees(page, 'taken to pass 5% of the time');
    await page.reload();
    await tap(page.locator('.top'), 'Cat has one');
    await echoes(page, /^\d+\. Cat has /);
    await sees(page, 'Which card did Cat show?');
    await tap(page, 'Rope');
    await echoes(page, 'Cat has Rope.');
    await sees(page, STILL_OPEN);
    assert.equal(JSON.parse(await exported(page)).slip_rate, 0.05);
  });

  scenario('a likely slip is warned of, and a clean game gets no word', async (page) => {
    const players = ['Ann', 'Bob', 'Cat'];
    const shown = (cards) => ({
      type: 'suggest',
      by: 'Cat',
      cards: [...cards.split(' '), 'rope'],
      responses: [{ player: 'Bob', showed: true }],
    });
    const shows = [
      'plum hall',
      'green study',
      'white lounge',
      'peacock kitchen',
      'mustard library',
      'scarlett ballroom',
    ];
    const lacks = { type: 'lacks', player: 'Bob', cards: ['rope'] };
    await importLog(page, { players, me: 'Ann', events: [lacks, ...shows.map(shown)] });
    await sees(page, 'a slip is far likelier');
    await tap(page.locator('.top'), 'Bob has one');
    await page.locator('.top.warning').waitFor({ state: 'hidden' });
    // The audit is asked for after the warning, so by its answer any fault has shown.
    await tap(page, 'Odds');
    await unfold(page, 'What if an entry is wrong?');
    await sees(page, 'that every entry is right');
    assert.equal(
      await page
        .locator('.notices, .top.warning')
        .allTextContents()
        .then((all) => all.join('')),
      '',
    );
  });

  scenario('who cannot tell what slipped goes on', async (page) => {
    await importLog(page, example('slip.json'));
    await tap(page, /^I cannot tell/);
    await sees(page, STILL_OPEN);
    assert.deepEqual((await events(page))[1].doubtful, ['Bob']);
  });

  scenario('partial facts are entered, and outlast an edit', async (page) => {
    const enter = async (kind, ...cards) => {
      await bigButton(page);
      await chooseKind(page, kind);
      if (/^(Somebody|I saw)/.test(kind))
        await press(page.locator('.body').getByRole('button', { name: 'Ann' }));
      for (const card of cards) await tap(page.locator('.cards'), card);
    };
    const save = () => press(page.locator('#sheet .primary')).then(() => closed(page));
    await importLog(page, { players: ['Ann', 'Bob', 'Cat'], me: 'Ann' });
    await enter('Somebody has one of some cards', 'Rope', 'Knife').then(save);
    await enter('Nobody has some cards', 'Kitchen').then(save);
    await enter('asks a question', 'Rope');
    await pick(page, 'Who was not asked?', 'Cat');
    await pick(page, 'Who showed a card?', 'Nobody');
    await enter('Somebody peeked at a card');
    await pick(page, 'At whose card?', 'Cat').then(save);
    await enter('Somebody moved', 'Hall').then(save);
    await enter('I saw a card');
    await tap(page, 'More options');
    await choose(page, ['Wrench']);
    await pick(page, 'Who else saw it?', 'Bob').then(save);
    await enter('suggests', 'Professor Plum', 'Rope');
    await tap(page, 'More options');
    await pick(page, 'Room', 'I missed it');
    await pick(page, 'Whose answer are you unsure of?', 'Bob');
    await pick(page, 'Who showed a card?', 'Cat').then(save);
    await enter('Somebody is out').then(save);
    const entered = await events(page);
    assert.deepEqual(
      entered.map(({ type }) => type),
      ['has_one', 'unheld', 'ask', 'peek', 'move', 'reveal', 'suggest', 'out'],
    );
    assert.deepEqual(
      [entered[5].seen_by, entered[6].missed, entered[6].doubtful],
      [['Bob'], ['room'], ['Bob']],
    );
    for (let number = 1; number <= entered.length; number++)
      await withEvent(page, number, 'Change it').then(save);
    assert.deepEqual(await events(page), entered);
  });
});
