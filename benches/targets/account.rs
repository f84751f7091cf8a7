//! Adds up what the oracle logs: which method settled each question, and where the work went.

use std::collections::BTreeMap;
use std::sync::Mutex;

use log::kv::Key;
use log::{LevelFilter, Log, Metadata, Record};

/// Some amounts, by name.
type Totals = BTreeMap<String, u64>;

#[derive(Default)]
struct Account {
    questions: Totals,
    work_by_method: Totals,
    work_by_step: Totals,
}

/// Holds the account since the last row of the report, if anything has been logged.
struct Accountant(Mutex<Option<Account>>);

static ACCOUNTANT: Accountant = Accountant(Mutex::new(None));

impl Log for Accountant {
    fn enabled(&self, metadata: &Metadata) -> bool {
        metadata.target().starts_with("hsqueens::search::oracle")
    }

    fn log(&self, record: &Record) {
        if !self.enabled(record.metadata()) {
            return;
        }
        let field = |name| record.key_values().get(Key::from_str(name));
        let work = field("work").and_then(|work| work.to_u64());
        let mut account = self.0.lock().unwrap();
        let account = account.get_or_insert_default();
        match (field("method"), field("step"), field("answer"), work) {
            (Some(method), None, Some(answer), None) => {
                add(&mut account.questions, format!("{answer} by {method}"), 1);
            }
            (Some(method), None, None, Some(work)) => {
                add(&mut account.work_by_method, method.to_string(), work);
            }
            (None, Some(step), None, Some(work)) => {
                add(&mut account.work_by_step, step.to_string(), work);
            }
            _ => panic!("the oracle logged an unknown record: {}", record.args()),
        }
    }

    fn flush(&self) {}
}

fn add(totals: &mut Totals, name: String, amount: u64) {
    *totals.entry(name).or_default() += amount;
}

/// Starts to keep the account.
pub fn open() {
    log::set_logger(&ACCOUNTANT).unwrap();
    log::set_max_level(LevelFilter::Trace);
}

/// Prints the account since the last call, if there is one.
pub fn print() {
    let Some(account) = ACCOUNTANT.0.lock().unwrap().take() else {
        return;
    };
    let questions = largest_first(&account.questions, |count| count.to_string());
    println!("    questions: {questions}");
    print_shares("all methods", &account.work_by_method);
    print_shares("steps of proofs", &account.work_by_step);
}

fn print_shares(title: &str, work: &Totals) {
    let all: u64 = work.values().sum();
    if all > 0 {
        let percent = |part| format!("{:.0}%", 100.0 * part as f64 / all as f64);
        let shares = largest_first(work, percent);
        println!(
            "    {title}, {:.1} million units: {shares}",
            all as f64 / 1e6
        );
    }
}

fn largest_first(totals: &Totals, show: impl Fn(u64) -> String) -> String {
    let mut entries: Vec<(&String, &u64)> = totals.iter().collect();
    entries.sort_by(|(_, a), (_, b)| b.cmp(a));
    let entries = entries.into_iter();
    let shown: Vec<String> = entries
        .map(|(name, &amount)| format!("{} {name}", show(amount)))
        .collect();
    shown.join(", ")
}
