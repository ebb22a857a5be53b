//! Small SVG charts of shares from 0 to 1.

mod odds;

use std::fmt::Write;

use crate::input::{printable, shortened};
use crate::text::say;

const WIDTH: f64 = 720.0;
const INK: &str = "#1f2430";
const FAINT: &str = "#c3c8d2";
/// Told apart by most colour-blind readers; each line also has a label and its own dashes.
const LINES: [(&str, &str); 3] = [("#0b63b6", "none"), ("#c2510a", "7 3"), ("#00806a", "2 3")];

pub struct Bar {
    pub label: String,
    pub value: f64,
    pub interval: [f64; 2],
}

pub struct Series {
    pub label: String,
    pub points: Vec<(f64, f64)>,
}

/// The first three series are drawn in colour and labelled, the others in grey.
pub struct Panel {
    pub title: String,
    pub series: Vec<Series>,
}

/// How each of some strategies does against each other one.
pub struct HeatMap {
    pub title: String,
    /// Sentences that say what the cells are.
    pub key: String,
    pub names: Vec<String>,
    pub rows: Vec<Vec<Option<f64>>>,
    /// The share that is neither good nor bad.
    pub par: f64,
}

impl HeatMap {
    pub fn svg(&self) -> String {
        const LEFT: f64 = 130.0;
        const TOP: f64 = 130.0;
        const ROW_HEIGHT: f64 = 36.0;
        const NAME_CHARS: usize = 14;
        let width = (WIDTH - LEFT - 40.0) / self.names.len() as f64;
        let x = |column: usize| LEFT + width * (column as f64 + 0.5);
        let y = |row: usize| TOP + ROW_HEIGHT * (row as f64 + 0.5);
        let key: Vec<&str> = self.key.split_inclusive(". ").collect();
        let bottom = y(self.names.len());
        let mut svg = Svg::new(&self.title, bottom + 18.0 * key.len() as f64 + 10.0);
        for (row, (name, shares)) in self.names.iter().zip(&self.rows).enumerate() {
            let name = shortened(name, NAME_CHARS);
            let slanted = format!("transform=\"rotate(-45 {:.1} {})\"", x(row), TOP - 8.0);
            svg.text((x(row), TOP - 8.0), &slanted, &name);
            svg.text((LEFT - 8.0, y(row) + 4.0), "text-anchor=\"end\"", &name);
            for (column, share) in shares.iter().enumerate() {
                let Some(share) = *share else { continue };
                let ends = [-1.0, 1.0].map(|side| (x(column) + side * (width / 2.0 - 1.0), y(row)));
                svg.line(ends, (&self.colour(share), "none"), ROW_HEIGHT - 2.0);
                let figure = format!("{:.0}%", 100.0 * share);
                svg.text((x(column), y(row) + 4.0), "text-anchor=\"middle\"", &figure);
            }
        }
        for (line, sentence) in key.iter().enumerate() {
            svg.text((16.0, bottom + 10.0 + 18.0 * line as f64), "", sentence);
        }
        svg.finish()
    }

    /// Blue above par and orange below, never too dark for the figure on it.
    fn colour(&self, share: f64) -> String {
        const AT_PAR: f64 = 245.0;
        let (utmost, depth): ([f64; 3], f64) = if share >= self.par {
            ([74.0, 155.0, 224.0], (share - self.par) / (1.0 - self.par))
        } else {
            ([240.0, 138.0, 60.0], 1.0 - share / self.par)
        };
        let [red, green, blue] = utmost.map(|end| (AT_PAR + depth * (end - AT_PAR)) as u8);
        format!("#{red:02x}{green:02x}{blue:02x}")
    }
}

struct Svg(String);

impl Svg {
    fn new(title: &str, height: f64) -> Self {
        let mut svg = Self(format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {WIDTH} {height}\" width=\"{WIDTH}\" role=\"img\" \
             font-family=\"sans-serif\" font-size=\"13\" fill=\"{INK}\">\n<title>{}</title>\n\
             <rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n",
            escaped(title)
        ));
        svg.text((16.0, 26.0), "font-size=\"16\" font-weight=\"bold\"", title);
        svg
    }

    fn text(&mut self, (x, y): (f64, f64), attributes: &str, text: &str) {
        let _ = writeln!(
            self.0,
            "<text x=\"{x:.1}\" y=\"{y:.1}\" {attributes}>{}</text>",
            escaped(text)
        );
    }

    fn line(
        &mut self,
        points: impl IntoIterator<Item = (f64, f64)>,
        (colour, dashes): (&str, &str),
        width: f64,
    ) {
        let points: Vec<String> =
            points.into_iter().map(|(x, y)| format!("{x:.1},{y:.1}")).collect();
        let _ = writeln!(
            self.0,
            "<polyline points=\"{}\" fill=\"none\" stroke=\"{colour}\" stroke-dasharray=\"{dashes}\" stroke-width=\"{width}\"/>",
            points.join(" ")
        );
    }

    fn finish(self) -> String {
        self.0 + "</svg>\n"
    }
}

fn escaped(text: &str) -> String {
    printable(text)
        .replace(['\u{FFFE}', '\u{FFFF}'], "")
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
}

/// Horizontal bars with their intervals, and a dashed line at `par`.
pub fn bars(title: &str, bars: &[Bar], par: Option<f64>) -> String {
    let (x, bottom) = (|share: f64| 100.0 + share * 560.0, 56.0 + 36.0 * bars.len() as f64);
    let mut svg = Svg::new(title, bottom + 52.0);
    for tick in [0.0, 0.25, 0.5, 0.75, 1.0] {
        svg.line([(x(tick), 50.0), (x(tick), bottom)], (FAINT, "none"), 0.6);
        svg.text((x(tick), bottom + 16.0), "text-anchor=\"middle\"", &format!("{}%", tick * 100.0));
    }
    for (row, Bar { label, value, interval: [low, high] }) in bars.iter().enumerate() {
        let y = 72.0 + 36.0 * row as f64;
        svg.text((90.0, y + 4.0), "text-anchor=\"end\"", label);
        svg.line([(x(0.0), y), (x(*value), y)], ("#7db4e6", "none"), 22.0);
        svg.line([(x(*low), y), (x(*high), y)], (INK, "none"), 2.0);
        svg.text((x(*high) + 8.0, y + 4.0), "", &format!("{:.1}%", value * 100.0));
    }
    if let Some(par) = par {
        svg.line([(x(par), 50.0), (x(par), bottom)], (INK, "4 4"), 1.0);
    }
    svg.text((16.0, bottom + 40.0), "", &say::tournament::chart_key(par.is_some()));
    svg.finish()
}

/// Panels above each other, over an axis from 0 to `x_end` that has whole-number ticks.
pub fn lines(
    title: &str,
    x_label: &str,
    x_end: usize,
    panel_height: f64,
    panels: &[Panel],
) -> String {
    let (pitch, x_end) = (panel_height + 60.0, x_end.max(1));
    let x = |value: f64| 60.0 + value / x_end as f64 * 470.0;
    let mut svg = Svg::new(title, 62.0 + pitch * panels.len() as f64);
    for (row, panel) in panels.iter().enumerate() {
        let bottom = 66.0 + panel_height + pitch * row as f64;
        let y = |share: f64| bottom - share * panel_height;
        svg.text((60.0, y(1.0) - 10.0), "font-weight=\"bold\"", &panel.title);
        for tick in [0.0, 0.5, 1.0] {
            svg.line([(x(0.0), y(tick)), (x(x_end as f64), y(tick))], (FAINT, "none"), 0.6);
            svg.text((52.0, y(tick) + 4.0), "text-anchor=\"end\"", &format!("{}%", tick * 100.0));
        }
        for tick in (0..=x_end).step_by(x_end.div_ceil(10)) {
            svg.text((x(tick as f64), bottom + 17.0), "text-anchor=\"middle\"", &tick.to_string());
        }
        for (index, series) in panel.series.iter().enumerate().rev() {
            let points = series.points.iter().map(|&(at, share)| (x(at), y(share)));
            let Some(&stroke) = LINES.get(index) else {
                svg.line(points, (FAINT, "none"), 1.0);
                continue;
            };
            svg.line(points, stroke, 2.2);
            let key = y(1.0) + 8.0 + 20.0 * index as f64;
            svg.line([(542.0, key), (566.0, key)], stroke, 2.2);
            svg.text((572.0, key + 4.0), "", &shortened(&series.label, 19));
        }
        if panel.series.len() > LINES.len() {
            svg.line([(542.0, y(1.0) + 68.0), (566.0, y(1.0) + 68.0)], (FAINT, "none"), 1.0);
            svg.text((572.0, y(1.0) + 72.0), "", label!("review-other-lines"));
        }
    }
    svg.text((295.0, 46.0 + pitch * panels.len() as f64), "text-anchor=\"middle\"", x_label);
    svg.finish()
}
