/// What reports say about an event. None of it affects pairing. Empty text means "not given".
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields))]
#[non_exhaustive]
pub struct Details {
    /// What tells this event from every other, whatever it is called: a database key, or a UUID.
    pub id: String,
    /// The event's name.
    pub name: String,
    /// Where it is held.
    pub city: String,
    /// The federation's code.
    pub federation: String,
    /// The first day, best as `YYYY/MM/DD`.
    pub start_date: String,
    /// The last day.
    pub end_date: String,
    /// The day of each round, from round 1.
    pub round_dates: Vec<String>,
    /// The director, or chief arbiter.
    pub director: String,
    /// The deputies.
    pub deputies: Vec<String>,
    /// The time control, in words.
    pub time_control: String,
    /// The time control in the code of TRF's record 222, such as `5400+30`.
    pub time_control_code: String,
}
