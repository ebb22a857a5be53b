// People err: checks before an accusation, repairs, and partial facts.

import assert from 'node:assert/strict';
import { closed, importLog, pick, press, tap } from './harness.js';
import { STILL_OPEN, bigButton, events, example, exported, sees, served } from './scenarios.js';

served((scenario) => {
  scenario('a proof says what it rests on, and a double tap confirms one answer', async (page) => {
    await importLog(page, example('one-pass.json'));
    await sees(page, 'Proven, if Cat really has no Rope (event 5).');
    await page.getByRole('button', { name: 'Cat has none' }).dblclick();
    await sees(page, 'confirmed: Cat');
    assert.deepEqual((await events(page))[4].confirmed, ['Cat']);
  });

  scenario('one tap corrects the answer, and the rate is a setting', async (page) => {
    await importLog(page, example('one-pass.json'));
    await tap(page, 'Odds');
    await press(page.getByText('Allowing for slips'));
    await pick(page, 'How often people pass by mistake', '5%');
    await sees(page, 'taken to pass 5% of the time');
    await page.reload();
    await tap(page.locator('#caution'), 'Cat has one');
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
    await tap(page.locator('#caution'), 'Bob has one');
    await page.locator('#caution').waitFor({ state: 'hidden' });
    // The audit is asked for after the warning, so by its answer any fault has shown.
    await tap(page, 'Odds');
    await press(page.getByText('Allowing for slips'));
    await sees(page, 'right as written');
    assert.equal(
      await page
        .locator('#notices, #caution')
        .allTextContents()
        .then((all) => all.join('')),
      '',
    );
  });

  scenario('who cannot tell what slipped goes on', async (page) => {
    await importLog(page, example('slip.json'));
    await tap(page, 'I cannot tell');
    await sees(page, STILL_OPEN);
    assert.deepEqual((await events(page))[1].doubtful, ['Bob']);
  });

  scenario('partial facts are entered, and outlast an edit', async (page) => {
    const enter = async (kind, ...cards) => {
      await bigButton(page);
      await page.getByLabel('Kind of event').selectOption(kind);
      for (const card of cards) await tap(page.locator('.cards'), card);
    };
    const save = () => press(page.locator('[data-key="save"]')).then(() => closed(page));
    await importLog(page, { players: ['Ann', 'Bob', 'Cat'], me: 'Ann' });
    await enter('Has one of', 'Rope', 'Knife').then(save);
    await enter('Nobody has', 'Kitchen').then(save);
    await enter('Question', 'Rope');
    await pick(page, 'Who was not asked?', 'Cat');
    await pick(page, 'Who showed a card?', 'None');
    await enter('Peeked');
    await pick(page, 'At a card of', 'Cat').then(save);
    await enter('Moved to', 'Hall').then(save);
    await enter('Saw a card', 'Wrench');
    await tap(page, 'More options');
    await pick(page, 'Also seen by', 'Bob').then(save);
    await enter('Suggestion', 'Professor Plum', 'Rope');
    await tap(page, 'More options');
    await pick(page, 'I missed the', 'Room');
    await pick(page, 'Doubtful answer', 'Bob');
    await pick(page, 'Who showed a card?', 'Cat').then(save);
    await enter('Is out').then(save);
    const entered = await events(page);
    assert.deepEqual(
      entered.map(({ type }) => type),
      ['has_one', 'unheld', 'ask', 'peek', 'move', 'reveal', 'suggest', 'out'],
    );
    assert.deepEqual(
      [entered[5].seen_by, entered[6].missed, entered[6].doubtful],
      [['Bob'], ['room'], ['Bob']],
    );
    await tap(page, 'Timeline');
    for (let number = 1; number <= entered.length; number++)
      await tap(page, `Edit event ${number}`).then(save);
    assert.deepEqual(await events(page), entered);
  });
});
