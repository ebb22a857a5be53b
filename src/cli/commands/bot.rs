//! `clue bot`.

use std::io::{ErrorKind, Read, Write};
use std::net::{Ipv4Addr, TcpStream};
use std::time::Duration;

use crate::SlipRate;
use crate::bots::catalogue;
use crate::cli::failure::{Failure, Outcome};
use crate::cli::programs::LONGEST_MESSAGE;
use crate::protocol::contest::{Bot, BotReply};

/// How long to wait for the rest of a message that came in pieces.
const PATIENCE: Duration = Duration::from_secs(2);

/// Play in a Speed Clue contest, against a referee on this machine
#[derive(clap::Args)]
#[command(after_help = "Example:\n  clue bot my-entry 5555 --strategy focused")]
pub struct Args {
    /// The name that the referee knows the bot by
    id: String,
    /// The referee's TCP port on 127.0.0.1
    port: u16,
    /// Any that `clue simulate --help` lists
    #[arg(long, default_value = "expert", value_name = "NAME")]
    strategy: String,
    /// How often the rivals are taken to pass by mistake, as 0.05 or 5%
    #[arg(long, default_value = "0", value_name = "R")]
    slip_rate: SlipRate,
}

pub fn run(args: &Args) -> Outcome {
    let (_, strategy) = catalogue::find(&args.strategy)?;
    let mut bot = Bot::new(strategy, args.slip_rate);
    if args.id.is_empty() || !args.id.bytes().all(|byte| byte.is_ascii_graphic()) {
        return Err(Failure::Input("the ID must be ASCII, without spaces".to_owned()));
    }
    let connection = TcpStream::connect((Ipv4Addr::LOCALHOST, args.port))
        .and_then(|stream| stream.set_nodelay(true).map(|()| stream));
    let mut referee = connection.map_err(|error| {
        Failure::system(format_args!("reach a referee on port {}", args.port), error)
    })?;
    let mut turn = BotReply::Reply(format!("{} alive", args.id));
    loop {
        let (BotReply::Reply(text) | BotReply::Last(text)) = &turn;
        referee
            .write_all(text.as_bytes())
            .map_err(|error| Failure::system("write to the referee", error))?;
        if let BotReply::Last(_) = turn {
            return Ok(());
        }
        turn = bot.answer(&receive(&mut referee, &bot)?)?;
    }
}

fn receive(referee: &mut TcpStream, bot: &Bot) -> Outcome<String> {
    let (mut message, mut buffer) = (String::new(), [0; LONGEST_MESSAGE]);
    while bot.awaits_more(&message) {
        let begun = !message.trim().is_empty();
        match referee
            .set_read_timeout(begun.then_some(PATIENCE))
            .and_then(|()| referee.read(&mut buffer))
        {
            Ok(0) => {
                return Err(Failure::System(
                    "the referee closed the connection without saying \"done\"".to_owned(),
                ));
            }
            Ok(length) => {
                message = format!("{message}{}", String::from_utf8_lossy(&buffer[..length]))
                    .replace('\0', " ")
                    .trim_start()
                    .to_owned()
            }
            Err(error) if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut) => {
                break;
            }
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(Failure::system("read from the referee", error)),
        }
        if message.len() > LONGEST_MESSAGE {
            break;
        }
    }
    Ok(message.trim().to_owned())
}
