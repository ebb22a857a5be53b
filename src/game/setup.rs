//! Who sits at the table, and how many cards lie where.

use std::sync::Arc;

use super::{
    Card, CardSet, Deck, Habit, Hands, Holder, HolderSet, House, Look, RuleSet, Switch,
    spellings_of,
};
use crate::error::{CommandFault, InputError, Limit, NameFault, Noun, OrFail, SetupFault, fail};
use crate::input::names::{Names, folded};
use crate::input::printable;
use crate::work::Supervisor;

pub const MAX_PLAYERS: usize = 12;

// The names of the holders that are not players.
const ENVELOPE: &str = "envelope";
const UNDEALT: &str = "undealt";
const FACE_UP: &str = "face_up";

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum HolderKind {
    Player,
    Envelope,
    Undealt,
    FaceUp,
}

/// Whether the face-down cards can be seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Looks {
    Never,
    By(Look),
    /// The rules did not set these cards aside, so they do not say how. Every box that has
    /// face-down cards has some way.
    Somehow,
}

/// A set-up as it was given. `Setup::new` is the gate that checks it.
#[derive(Clone, Debug)]
pub struct SetupSpec {
    pub deck: Arc<Deck>,
    pub rules: Arc<RuleSet>,
    pub players: Vec<Player>,
    pub me: Option<String>,
    pub face_up: CardSet,
    pub undealt: Option<usize>,
    /// It is here because all work on a game starts from its set-up. It is never stored.
    pub supervisor: Supervisor,
}

impl SetupSpec {
    /// A spectator's view of an even deal, with no spare cards.
    pub fn new(deck: Arc<Deck>, rules: Arc<RuleSet>, names: Vec<String>) -> Self {
        let players = names.into_iter().map(|name| Player::new(name, None)).collect();
        Self {
            deck,
            rules,
            players,
            me: None,
            face_up: CardSet::EMPTY,
            undealt: None,
            supervisor: Supervisor::default(),
        }
    }

    /// Keeps the house rules.
    pub fn set_rules(&mut self, rules: &RuleSet) -> Result<(), InputError> {
        self.rules = rules.in_house(&self.deck, self.rules.house().clone())?;
        Ok(())
    }

    pub fn change_house(
        &mut self,
        change: impl FnOnce(&mut House) -> Result<(), InputError>,
    ) -> Result<(), InputError> {
        let mut house = self.rules.house().clone();
        change(&mut house)?;
        self.rules = self.rules.in_house(&self.deck, house)?;
        Ok(())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub name: String,
    pub hand_size: Option<usize>,
    pub pawn: Option<Card>,
    pub habits: Vec<Habit>,
    pub goes_first: bool,
}

impl Player {
    pub fn new(name: String, hand_size: Option<usize>) -> Self {
        Self { name, hand_size, pawn: None, habits: Vec::new(), goes_first: false }
    }
}

/// A holder has from `min` to `max` of `cards`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Quota {
    pub cards: CardSet,
    pub min: usize,
    pub max: usize,
}

/// A set-up under which at least one deal exists.
#[derive(Clone, Debug)]
pub struct Setup {
    spec: SetupSpec,
    me: Option<Holder>,
    undealt: Option<Holder>,
    face_up: Option<Holder>,
    /// Shared by the views of one game.
    names: Arc<Names>,
    printable_names: Vec<String>,
    /// For each holder, quotas that split the deck between them.
    quotas: Vec<Vec<Quota>>,
}

impl Setup {
    pub fn new(mut spec: SetupSpec) -> Result<Self, InputError> {
        let mut names = player_names(&spec.players).map_err(|error| error.under_key("players"))?;
        let me = spec.me.as_ref().map(|name| names.find(name).map(Holder::from_index));
        let me = me.transpose().map_err(|error| error.under_key("me"))?;
        check_pawns(&spec).map_err(|error| error.under_key("players"))?;
        if spec.players.iter().filter(|player| player.goes_first).count() > 1 {
            return Err(InputError::new(SetupFault::TwoGoFirst).under_key("players"));
        }
        spec.rules = spec.rules.fitted(&spec.deck)?;
        // From here on the plan spells each name in one way.
        spec.players.iter_mut().for_each(|player| player.name = player.name.trim().to_owned());
        spec.me = me.map(|me| spec.players[me.index()].name.clone());
        let (mut quotas, undealt_count) = match spec.rules.hands {
            Hands::OneOfEach => hands_by_category(&spec)?,
            Hands::Even => dealt_hands(&spec)?,
        };

        let mut add = |key: &str, holds: Vec<Quota>| {
            quotas.push(holds);
            names.add(key).map(Holder::from_index)
        };
        add(ENVELOPE, one_of_each(&spec.deck))?;
        let mut add_pile = |name: &str, count: usize| {
            let quota = Quota { cards: spec.deck.cards(), min: count, max: count };
            (count > 0).then(|| add(name, vec![quota])).transpose()
        };
        let undealt = add_pile(UNDEALT, undealt_count)?;
        let face_up = add_pile(FACE_UP, spec.face_up.len())?;
        let printable_names = names.all().iter().map(|name| printable(name)).collect();
        Ok(Self { spec, me, undealt, face_up, names: names.into(), printable_names, quotas })
    }

    /// The same game from a player's seat.
    pub fn seen_by(&self, player: Holder) -> Self {
        let mut setup = self.clone();
        setup.spec.me = Some(self.key_of(player).to_owned());
        setup.me = Some(player);
        setup
    }

    pub fn supervised(&self, supervisor: &Supervisor) -> Arc<Self> {
        let mut setup = self.clone();
        setup.spec.supervisor = supervisor.clone();
        Arc::new(setup)
    }

    pub fn supervisor(&self) -> &Supervisor {
        &self.spec.supervisor
    }

    pub fn spec(&self) -> &SetupSpec {
        &self.spec
    }

    pub fn deck(&self) -> &Deck {
        &self.spec.deck
    }

    pub fn rules(&self) -> &RuleSet {
        &self.spec.rules
    }

    pub fn looks(&self) -> Looks {
        let rules = self.rules();
        let aside = rules.aside(self.players().len()).unwrap_or_default();
        let is_meant = rules.hands == Hands::OneOfEach
            || aside.face_down > 0
            || rules.house().has(Switch::Look);
        match rules.look() {
            _ if self.undealt.is_none() => Looks::Never,
            Look::Never => Looks::Never,
            Look::WhenUnrefuted if !is_meant => Looks::Somehow,
            look => Looks::By(look),
        }
    }

    /// Clockwise, those whom the player's suggestion reaches if nobody shows a card.
    pub fn asked_by(&self, player: Holder) -> impl Iterator<Item = Holder> {
        let asked = |&(distance, _): &(usize, Holder)| self.rules().is_asked(distance == 0, false);
        self.after(player).enumerate().filter(asked).map(|(_, rival)| rival)
    }

    /// The face-down cards, if they are seen in this way.
    pub fn pile_seen(&self, look: Look) -> Option<Holder> {
        self.undealt.filter(|_| self.looks() == Looks::By(look))
    }

    pub fn cards(&self) -> CardSet {
        self.deck().cards()
    }

    pub fn me(&self) -> Option<Holder> {
        self.me
    }

    /// `me`, for what a spectator cannot have.
    pub fn viewer(&self) -> Result<Holder, InputError> {
        self.me.or_fail(CommandFault::NoViewer)
    }

    pub fn players(&self) -> HolderSet {
        HolderSet::up_to(self.spec.players.len())
    }

    /// Who has the first turn.
    pub fn first_player(&self) -> Holder {
        let seat = self.spec.players.iter().position(|player| player.goes_first);
        Holder::from_index(seat.unwrap_or(0))
    }

    pub fn holders(&self) -> HolderSet {
        HolderSet::up_to(self.quotas.len())
    }

    pub fn envelope(&self) -> Holder {
        Holder::from_index(self.spec.players.len())
    }

    pub fn undealt(&self) -> Option<Holder> {
        self.undealt
    }

    pub fn face_up(&self) -> Option<Holder> {
        self.face_up
    }

    /// The other players, clockwise from `player`.
    pub fn after(&self, player: Holder) -> impl Iterator<Item = Holder> + Clone + use<> {
        let seats = self.spec.players.len();
        (1..seats).map(move |step| Holder::from_index((player.index() + step) % seats))
    }

    pub fn quotas(&self, holder: Holder) -> &[Quota] {
        &self.quotas[holder.index()]
    }

    pub fn quota_for(&self, holder: Holder, card: Card) -> Quota {
        let mut quotas = self.quotas(holder).iter();
        *quotas.find(|quota| quota.cards.contains(card)).expect("quotas cover the deck")
    }

    /// The fewest and the most cards that `holder` may have.
    pub fn hand_size(&self, holder: Holder) -> (usize, usize) {
        self.quotas(holder)
            .iter()
            .fold((0, 0), |(min, max), quota| (min + quota.min, max + quota.max))
    }

    pub fn names(&self) -> &Names {
        &self.names
    }

    pub fn holder(&self, text: &str) -> Result<Holder, InputError> {
        let found = self.names.find(text).map(Holder::from_index);
        match reserved(text) {
            Some(key) if found.is_err() => fail(NameFault::NoSuchPile(key)),
            _ => found,
        }
    }

    pub fn player(&self, text: &str) -> Result<Holder, InputError> {
        // A player's name may share a word with a holder that is not a player.
        let ids = self.names.spelled(text);
        let players: Vec<usize> =
            ids.iter().copied().filter(|&id| id < self.players().len()).collect();
        if players.is_empty() && !ids.is_empty() {
            return fail(NameFault::NotAPlayer(text.to_owned()));
        }
        self.names.only(text, &players).map(Holder::from_index)
    }

    pub fn kind_of(&self, holder: Holder) -> HolderKind {
        match Some(holder) {
            _ if holder == self.envelope() => HolderKind::Envelope,
            pile if pile == self.undealt => HolderKind::Undealt,
            pile if pile == self.face_up => HolderKind::FaceUp,
            _ => HolderKind::Player,
        }
    }

    /// The name as written, but safe to print.
    pub fn label(&self, holder: Holder) -> &str {
        &self.printable_names[holder.index()]
    }

    /// The name exactly as written, for JSON: "Ann", "envelope".
    pub fn key_of(&self, holder: Holder) -> &str {
        &self.names.all()[holder.index()]
    }
}

fn reserved(name: &str) -> Option<&'static str> {
    let name = folded(name);
    [ENVELOPE, UNDEALT, FACE_UP].into_iter().find(|key| key.replace('_', "") == name)
}

fn player_names(players: &[Player]) -> Result<Names, InputError> {
    match players.len() {
        0 => return fail(SetupFault::NoPlayers),
        1..=MAX_PLAYERS => {}
        found => return fail(Limit::Players { found, most: MAX_PLAYERS }),
    }
    let mut names = Names::new(Noun::Player);
    for Player { name, .. } in players {
        if let Some(key) = reserved(name) {
            return fail(SetupFault::ReservedName { name: name.clone(), key });
        }
        names.add(name.trim())?;
    }
    names.add_aliases(spellings_of);
    Ok(names)
}

fn check_pawns(spec: &SetupSpec) -> Result<(), InputError> {
    let mut taken = CardSet::EMPTY;
    for pawn in spec.players.iter().filter_map(|player| player.pawn) {
        let name = || spec.deck.key_of(pawn).to_owned();
        if !spec.deck.suspects().contains(pawn) {
            return fail(SetupFault::NotAPawn(name()));
        } else if taken.contains(pawn) {
            return fail(SetupFault::PawnTwice(name()));
        }
        taken = taken.with(pawn);
    }
    Ok(())
}

fn one_of_each(deck: &Deck) -> Vec<Quota> {
    deck.categories.iter().map(|category| Quota { cards: category.cards, min: 1, max: 1 }).collect()
}

/// The cards outside the envelope that do not lie face up, if each category keeps `needed` hidden.
fn hidden_outside_envelope(spec: &SetupSpec, needed: usize) -> Result<usize, InputError> {
    for category in &spec.deck.categories {
        let hidden = (category.cards - spec.face_up).len();
        if hidden < needed {
            return fail(SetupFault::TooFewHidden {
                category: category.key.clone(),
                hidden,
                needed,
            });
        }
    }
    Ok((spec.deck.cards() - spec.face_up).len() - spec.deck.categories.len())
}

/// The players' quotas and the number of undealt cards, when each hand is one of each category.
fn hands_by_category(spec: &SetupSpec) -> Result<(Vec<Vec<Quota>>, usize), InputError> {
    let size = spec.deck.categories.len();
    let rest = hidden_outside_envelope(spec, spec.players.len() + 1)? - size * spec.players.len();
    for player in &spec.players {
        if let Some(given) = player.hand_size.filter(|&given| given != size) {
            return fail(SetupFault::HandIsOneOfEach { player: player.name.clone(), given, size });
        }
    }
    if let Some(given) = spec.undealt.filter(|&given| given != rest) {
        return fail(SetupFault::UndealtIsFixed { given, rest });
    }
    Ok((vec![one_of_each(&spec.deck); spec.players.len()], rest))
}

/// The same, when players without a size share what is left as evenly as possible.
fn dealt_hands(spec: &SetupSpec) -> Result<(Vec<Vec<Quota>>, usize), InputError> {
    let hidden = hidden_outside_envelope(spec, 1)?;
    let undealt = spec.undealt.unwrap_or(0);
    let Some(to_deal) = hidden.checked_sub(undealt) else {
        return fail(SetupFault::TooManyUndealt { undealt, hidden });
    };
    let sizes = spec.players.iter().filter_map(|player| player.hand_size);
    let given = sizes.clone().fold(0, usize::saturating_add);
    let sharers = spec.players.len() - sizes.count();
    if given > to_deal || (sharers == 0 && given < to_deal) {
        let cause = SetupFault::SizesDoNotAddUp { given, dealt: to_deal };
        return Err(InputError::new(cause).under_key("players"));
    }
    let quota = |player: &Player| {
        let share = || ((to_deal - given) / sharers, (to_deal - given).div_ceil(sharers));
        let (min, max) = player.hand_size.map_or_else(share, |size| (size, size));
        vec![Quota { cards: spec.deck.cards(), min, max }]
    };
    Ok((spec.players.iter().map(quota).collect(), undealt))
}
