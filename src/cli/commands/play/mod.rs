//! `clue play`: starting, resuming and saving a game.

mod saving;
mod terminal_game;

use std::path::PathBuf;
use std::sync::Arc;

use self::saving::SaveFiles;
use self::terminal_game::TerminalGame;
use super::game_options::{GameOptions, LoadedOptions, random_seed};
use crate::cli::failure::{Failure, Outcome};
use crate::cli::files::label;
use crate::cli::interrupt;
use crate::cli::output::say;
use crate::cli::programs::ProgramOptions;
use crate::cli::prompt::Prompt;
use crate::cli::store::{Store, check_outputs, check_writable, default_save};
use crate::game::Deck;
use crate::host::{Host, Lineup, Opening};
use crate::notation::menu::Menu;
use crate::play::{Game, Opponents, PlaySettings};
use crate::terminal::play as screen;
use crate::terminal::wrap::{complaint, paragraph};
use crate::text::say::play as words;
use crate::text::say::typed;
use crate::{Card, Rules};

const USUAL_PLAYERS: usize = 3;

/// Play Clue, with the solver at your elbow
#[derive(clap::Args)]
#[command(after_help = "\
The game is saved after every move. An unfinished one is resumed, unless you pass --new or ask
for a different game; it is then kept as a backup.

Examples:
  clue play                                  the one-player Cellar game
  clue play --rules classic --players 4
  clue play --rules classic --bots forgetful,gambler,expert
  clue play --rules speed --bots expert --no-hints --seed 7
  clue play --rules classic --bots mine --program mine='python3 bot.py'")]
pub struct Args {
    /// cellar, classic, speed, all-show, or one that --table names [default: cellar]
    #[arg(long, value_name = "R")]
    rules: Option<String>,
    /// How many sit at the table, you included [default: 3]
    #[arg(long, value_name = "N")]
    players: Option<usize>,
    /// Like people: forgetful, stubborn, gambler or person. Or random, notepad, logic, focused,
    /// minimax, bluffer, quick, expert or a program's name. Several, with commas, sit clockwise from you [default: logic]
    #[arg(long, value_name = "STRATEGY")]
    bots: Option<String>,
    #[command(flatten)]
    options: GameOptions,
    #[command(flatten)]
    programs: ProgramOptions,
    /// Within one release, the same seed and moves give the same game [default: a random one]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Play without hints, reasons or deductions
    #[arg(long)]
    no_hints: bool,
    /// Where the game is saved [default: clue/game.json in your system's state folder]
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Start over, even if a game is unfinished
    #[arg(long)]
    new: bool,
}

pub fn run(args: &Args) -> Outcome {
    let bots = Opponents::named(args.bots.as_deref().unwrap_or("logic"), &args.programs.names())?;
    let wanted = PlaySettings::new(bots, !args.no_hints);
    let loaded = args.options.load()?;
    let path = args.save.clone().map_or_else(default_save, Ok)?;
    args.programs.note_inputs();
    check_outputs([path.as_path()])?;
    let store = Store::open(&path)?;
    let mut terminal = Prompt::open();
    check_writable(&path)?;
    let earlier = store.contents().filter(|bytes| !bytes.is_empty()).map(PlaySettings::read);
    let files = SaveFiles::new(store, earlier.iter().flatten().next())?;
    let is_over = |(_, host): &(PlaySettings, Host)| host.status().ending().is_some();
    let mut table = match earlier.filter(|read| !read.as_ref().is_ok_and(is_over)) {
        Some(Ok((mut saved, host)))
            if !args.new && args.asks_for(&wanted, &loaded, &saved, &host) =>
        {
            let played = args.seat(&saved, host)?;
            say(paragraph(&msg!("terminal-resuming", rules = played.host().rules().to_string())))?;
            saved.hints &= wanted.hints;
            TerminalGame::new(played, saved, files, terminal)
        }
        Some(Err(error)) if !args.new => {
            return Err(Failure::Input(msg!(
                "terminal-not-a-save",
                file = label(files.save.path()),
                error = error.to_string()
            )));
        }
        old => {
            let Some(host) = deal(args, &loaded, &mut terminal)? else { return Ok(()) };
            let played = args.seat(&wanted, host)?;
            if old.is_some() {
                say(paragraph(&msg!(
                    "terminal-unfinished-kept",
                    file = label(&files.save.back_up()?)
                )))?;
            }
            TerminalGame::new(played, wanted, files, terminal)
        }
    };
    table.save()?;
    let tables = match args.options.table() {
        Some(path) => format!(" --table {}", label(path)),
        None if table.has_own_tables() => " --table FILE".to_owned(),
        None => String::new(),
    };
    table.run()?;
    say(msg!("terminal-see-replay", tables, file = table.log_name()) + "\n")
}

/// `None` if the player leaves.
fn deal(args: &Args, loaded: &LoadedOptions, terminal: &mut Prompt) -> Outcome<Option<Host>> {
    let rulebook = Arc::new(loaded.rulebook(args.rules.as_deref(), Rules::Cellar)?);
    let nearest = rulebook.table_sizes().min_by_key(|size| size.abs_diff(USUAL_PLAYERS));
    let listed = args.bots.as_ref().map_or(1, |bots| bots.split(',').count());
    let seated = (listed > 1).then_some(listed + 1);
    let players = args.players.or(seated).or(nearest).unwrap_or(USUAL_PLAYERS);
    if seated.is_some_and(|seated| seated > players) {
        return Err(Failure::Input(msg!("terminal-too-many-bots", listed, players)));
    }
    rulebook.aside(players)?;
    say(screen::welcome(&rulebook.rules))?;
    let lineup = if rulebook.deck.suspects().is_empty() {
        Lineup::named((1..=players).map(words::player_name))
    } else {
        let Some(first) = character(&rulebook.deck, terminal)? else { return Ok(None) };
        Lineup::Characters { players, first }
    };
    let seed = args.seed.unwrap_or_else(random_seed);
    Ok(Some(Host::opened(rulebook, lineup, seed, &Opening::default())?))
}

fn character(deck: &Deck, terminal: &mut Prompt) -> Outcome<Option<Card>> {
    let menu = Menu::of_cards(deck, deck.suspects());
    say(format!("\n{}", paragraph(label!("play-who-will-you-be"))))?;
    terminal.complete_with(menu.names());
    loop {
        say(screen::menu(&menu))?;
        let Some(line) = terminal.read(label!("play-character-prompt"))? else { return Ok(None) };
        match (typed::in_english(&line).as_str(), menu.pick(&line)) {
            ("quit" | "exit", _) => return Ok(None),
            (_, Ok(card)) => return Ok(Some(card)),
            ("" | "help" | "hint" | "?", _) => say(paragraph(label!("play-any-character")))?,
            (_, Err(error)) => say(complaint(&error))?,
        }
    }
}

impl Args {
    fn seat(&self, saved: &PlaySettings, host: Host) -> Outcome<Game> {
        let mut programs = Vec::new();
        for name in saved.bots.programs() {
            interrupt::watch(false);
            programs.extend(self.programs.entered(name, host.rulebook())?);
        }
        Ok(saved.seat(host, &programs)?)
    }

    /// Whether every choice that was given matches the saved game.
    fn asks_for(
        &self,
        wanted: &PlaySettings,
        loaded: &LoadedOptions,
        saved: &PlaySettings,
        host: &Host,
    ) -> bool {
        loaded.matches(self.rules.as_deref(), host.rulebook())
            && self.players.is_none_or(|players| players == host.setup().players().len())
            && self.seed.is_none_or(|seed| seed == host.seed())
            && (self.bots.is_none() || wanted.bots.names() == saved.bots.names())
    }
}
