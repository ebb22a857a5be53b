//! The referee of the contest, against a bot whose replies are tampered with.

use super::{Bot, BotReply, ContestPlayer};
use crate::bots::catalogue;
use crate::game::{Deck, RuleSet};
use crate::host::{Forfeit, Rulebook};
use crate::protocol::Channel;
use crate::{Ending, Entrant, Rules, SlipRate, Tournament};

/// Gets the message, the honest reply and the bot's hand.
type Tamper = fn(&str, String, &[String]) -> String;

struct Wire {
    bot: Bot,
    hand: Vec<String>,
    tamper: Tamper,
}

impl Channel for Wire {
    fn ask(&mut self, message: &str) -> Result<String, Forfeit> {
        if message.starts_with("reset") {
            self.hand = message.split(' ').skip(3).map(str::to_owned).collect();
        }
        let (BotReply::Reply(reply) | BotReply::Last(reply)) = self.bot.answer(message).unwrap();
        Ok((self.tamper)(message, reply, &self.hand))
    }

    fn tell(&mut self, _: &str) -> Result<(), Forfeit> {
        panic!("every message of the contest has a reply")
    }

    fn release(&mut self) {}
}

/// Every game must end with a winner, who has not forfeited.
fn forfeits(tamper: Tamper) -> Vec<Forfeit> {
    let logic = || Entrant::built_in("logic").unwrap();
    let guest = Entrant::of_players("guest", move || {
        let bot = Bot::new(catalogue::find("logic").unwrap().1, SlipRate::ZERO);
        Box::new(ContestPlayer::new(Wire { bot, hand: Vec::new(), tamper }))
    });
    let rulebook = Rulebook::new(RuleSet::built_in(Rules::Speed), Deck::classic()).unwrap();
    let entrants = vec![guest, logic(), logic()];
    let tournament = Tournament::by_rulebook(rulebook, entrants, 3).unwrap();
    let cause = |game| {
        let (outcome, played) = tournament.play_one(game).unwrap();
        assert!(matches!(outcome.ending, Ending::Solved(it) if played.forfeit(it).is_none()));
        played.forfeit(tournament.seat_of(0, game)).cloned()
    };
    (0..30).filter_map(cause).collect()
}

#[test]
fn case_and_trailing_nuls_are_no_fault() {
    assert_eq!(forfeits(|_, reply, _| reply.to_uppercase() + "\0\0"), []);
}

#[test]
fn each_broken_rule_forfeits_the_game_for_its_own_cause() {
    let cases: [(Tamper, Forfeit); 4] = [
        (
            |message, reply, hand| match message {
                "suggest" => format!("suggest {}", with_own_card(hand)),
                "accuse" => "-".to_owned(),
                _ => reply,
            },
            Forfeit::RepeatedSuggestion,
        ),
        (
            |message, reply, hand| match message.starts_with("disprove") {
                true => {
                    format!("show {}", hand.iter().find(|card| !message.contains(*card)).unwrap())
                }
                false => reply,
            },
            Forfeit::IllegalShow,
        ),
        (
            |message, reply, hand| {
                if message == "accuse" { format!("accuse {}", with_own_card(hand)) } else { reply }
            },
            Forfeit::AccusedKnownCard,
        ),
        (
            |message, reply, _| if message == "accuse" { "-".to_owned() } else { reply },
            Forfeit::DidNotAccuse,
        ),
    ];
    for (tamper, cause) in cases {
        let found = forfeits(tamper);
        assert!(!found.is_empty() && found.iter().all(|one| *one == cause), "{cause:?}: {found:?}");
    }
}

#[test]
fn a_malformed_reply_forfeits_the_game() {
    let tampers: [Tamper; 3] = [
        |_, reply, _| reply.repeat(100),
        |message, reply, _| {
            if message == "suggest" { "suggest Gr Mu Ha".to_owned() } else { reply }
        },
        |message, reply, _| {
            if message == "suggest" { "suggest Gr Gr Kn Ha".to_owned() } else { reply }
        },
    ];
    for tamper in tampers {
        let found = forfeits(tamper);
        assert!(
            found.len() > 25 && found.iter().all(|one| matches!(one, Forfeit::Malformed { .. }))
        );
    }
}

fn with_own_card(hand: &[String]) -> String {
    let own = hand[0].as_str();
    let category =
        ["Gr Mu Pe Pl Sc Wh", "Ca Kn Pi Re Ro Wr"].iter().position(|cards| cards.contains(own));
    let mut cards = ["Gr", "Kn", "Ha"];
    cards[category.unwrap_or(2)] = own;
    cards.join(" ")
}
