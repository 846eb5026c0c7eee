//! A tournament handed over for rating, and ratings taken back from a list.

use std::collections::HashSet;
use std::ops::{Range, RangeInclusive};

use clock::{ParseTimeError, TimeControl, UsChessSpeed};
use rating::{Date, Entrant, Event, GameResult, Origin, RateOfPlay, RatingList, Record, Speed};

use crate::message::UnreadableTimeControl;
use crate::model::dates::{Birth, Days};
use crate::model::player::Rating;
use crate::{
    BoardResult, Color, Details, EditError, Player, PlayerId, Round, RoundNumber, SideResult,
    Tournament,
};

impl Tournament {
    /// The tournament as the [`rating`] crate takes it: every player under their start number, and
    /// the games that were finished at the board and count for ratings. Byes, forfeits and
    /// unfinished games are left out.
    ///
    /// A rating without [`rated_games`](Player::rated_games) counts as established. The member id is
    /// the player's own, or else the FIDE number. The event's id is the tournament's name and first
    /// day, and a list knows it again by [`Details::id`] and by its games. Its date is the last day,
    /// if that can be read in one way only, and its rate of play is [`Details::rate_of_play`].
    ///
    /// ```
    /// use swiss::rating::RatingSystem;
    /// use swiss::{BoardPairing, BoardResult, Player, Round, Settings, Tournament};
    ///
    /// let mut tournament = Tournament::new("Friday match", Settings::default())?;
    /// let ann = tournament.enter(Player::new("Ann").with_rating(1600))?;
    /// let bob = tournament.enter(Player::new("Bob").with_rating(1500))?;
    /// let board = BoardPairing::new(ann, bob).with_result(BoardResult::BlackWins);
    /// tournament.add_round(Round::new().with_board(board))?;
    ///
    /// let rated = RatingSystem::CFC_1982.rate(&tournament.rating_event());
    /// let ratings: Vec<_> = rated.calculations().map(|(_, player)| player.after()).collect();
    /// assert_eq!(ratings, [Some(1580), Some(1520)]);
    /// # Ok::<(), swiss::EditError>(())
    /// ```
    pub fn rating_event(&self) -> Event {
        let (details, days) = (self.details(), Days::of(self.details()));
        let has_result =
            |round: &Round| round.boards().iter().any(|it| it.result() != BoardResult::Pending);
        let played = self.rounds().iter().rposition(has_result).map_or(0, |index| index + 1);
        let origin = origin(details, &days).with_rounds_played(played);
        let only_day = days.start.filter(|_| details.end_date.trim().is_empty());
        let last_day = days.end.or(days.of_round(played)).or(only_day);
        self.event_of(origin, last_day, &days, 0..self.rounds().len())
    }

    /// Some of the rounds as an event of their own, for a season that is rated week by week.
    ///
    /// Its id is that of [`rating_event`](Self::rating_event) with the rounds, as in
    /// `Tuesdays, round 3`. Its date is the last round's, if [`Details::round_dates`] has it. A
    /// list refuses rounds that it has rated in another event.
    ///
    /// # Errors
    ///
    /// The range is empty, or has a round that is not paired.
    pub fn rating_event_of(
        &self,
        rounds: RangeInclusive<impl Into<RoundNumber>>,
    ) -> Result<Event, EditError> {
        let (first, last) = rounds.into_inner();
        let (first, last) = (first.into(), last.into());
        let indices = self.round_index(first)?..self.round_index(last)? + 1;
        if first > last {
            return Err(EditError::RoundsReversed { first, last });
        }
        let days = Days::of(self.details());
        let origin = origin(self.details(), &days).with_rounds(first.get()..=last.get());
        Ok(self.event_of(origin, days.of_round(last.get()), &days, indices))
    }

    /// Gives each player the rating of the member whom the list [takes them
    /// for](RatingList::members_for), and returns those whom it does not know. A ranking by rating
    /// follows until round 1 is paired.
    ///
    /// The list's ratings may rest on this tournament's games, so a player who has had one keeps
    /// the old rating too, as the [first record](Entrant::with_first_record) of a rating event.
    ///
    /// ```
    /// use swiss::rating::{Member, RatingList, RatingSystem, Record};
    /// use swiss::{Player, Tournament};
    ///
    /// let mut list = RatingList::new(RatingSystem::CFC_1982);
    /// list.set_member(Member::new("102", "Bob", Record::established(1620)));
    ///
    /// let mut event = Tournament::default();
    /// let ann = event.enter(Player::new("Ann").with_rating(1500))?;
    /// let bob = event.enter(Player::new("Bob").with_member_id("102"))?;
    /// assert_eq!(event.take_ratings(&list), [ann]);
    /// assert_eq!(event.start_order(), [bob, ann]);
    /// # Ok::<(), swiss::EditError>(())
    /// ```
    pub fn take_ratings(&mut self, list: &RatingList) -> Vec<PlayerId> {
        let (ids, days) = (self.start_order().to_vec(), Days::of(self.details()));
        let entrants = Vec::from_iter(self.players().map(|(_, player)| entrant(0, player, &days)));
        let members = list.members_for(&entrants);
        if list.events().len() > 0 {
            let boards = self.rounds().iter().flat_map(|round| round.boards());
            let rated = boards.filter(|board| board.is_rated());
            let played: HashSet<_> = rated.flat_map(|it| [it.white(), it.black()]).collect();
            for id in played {
                let rating = self.entrant(id).full_rating();
                self.first_ratings_mut(id).own.get_or_insert(rating);
            }
        }
        let mut unknown = Vec::new();
        for (id, member) in ids.into_iter().zip(members) {
            let player = self.entrant_mut(id);
            match member {
                Some(member) => {
                    let record = member.record();
                    player.rating = record.rating();
                    player.rated_games =
                        record.games().filter(|_| list.system().is_provisional(record));
                }
                None => unknown.push(id),
            }
        }
        self.follow_ratings();
        unknown
    }

    fn event_of(
        &self,
        origin: Origin,
        date: Option<Date>,
        days: &Days,
        rounds: Range<usize>,
    ) -> Event {
        const SOUND: &str =
            "each player has a start number of their own, and a board has two players";
        let event = date.into_iter().fold(Event::from_origin(origin), Event::with_date);
        let mut event = event.with_rate_of_play(self.details().rate_of_play().unwrap_or_default());
        let number = |id: PlayerId| self.start_number(id).expect(SOUND).get();
        let mut players: Vec<_> = self.players().collect();
        players.sort_by_key(|&(id, _)| number(id));
        for (id, player) in players {
            // Only later rounds are played from what a list has made of the first ones.
            let rating = self
                .first_ratings(id)
                .own
                .filter(|_| rounds.start == 0)
                .unwrap_or(player.full_rating());
            let entrant = entrant(number(id), player, days).with_record(record(rating));
            let first = self.first_ratings(id).own.map(record);
            let entrant = first.into_iter().fold(entrant, Entrant::with_first_record);
            event.add_entrant(entrant).expect(SOUND);
        }
        let boards = self.rounds()[rounds].iter().flat_map(|round| round.boards());
        for board in boards.filter(|board| board.is_rated()) {
            let [white, black] = Color::ALL.map(|color| {
                let score = match board.result().for_side(color) {
                    SideResult::Win => GameResult::Win,
                    SideResult::Draw => GameResult::Draw,
                    _ => GameResult::Loss,
                };
                (number(board.players()[color]), score)
            });
            event.add_game_with_results(white, black).expect(SOUND);
        }
        event
    }
}

impl Details {
    /// What the rating rules need to know of the time control, if one is given. The code is read,
    /// or else the words.
    ///
    /// # Errors
    ///
    /// A time control is given and cannot be read. A rating event then has no rate of play.
    pub fn rate_of_play(&self) -> Result<Option<RateOfPlay>, UnreadableTimeControl> {
        let (code, words) = (self.time_control_code.trim(), self.time_control.trim());
        if code.is_empty() && words.is_empty() {
            return Ok(None);
        }
        let text = if words.is_empty() { code } else { words };
        let control = TimeControl::from_trf(code).or_else(|_| read_words(text));
        let unreadable = |cause: ParseTimeError| UnreadableTimeControl {
            found: text.chars().take(80).collect(),
            cause: cause.to_string(),
        };
        control.map(|control| Some(rate_of_play(&control))).map_err(unreadable)
    }
}

/// Some programs write the code where the words belong. A number that would be three hours or more
/// as minutes, as in `180+2` or `900+10`, is seconds.
fn read_words(text: &str) -> Result<TimeControl, ParseTimeError> {
    let is_endless = |it: &TimeControl| it.periods(Color::White)[0].time().as_secs() >= 3 * 3600;
    match (text.parse(), TimeControl::from_trf(text)) {
        (Ok(words), _) if !is_endless(&words) => Ok(words),
        (words, code) => code.or(words),
    }
}

fn rate_of_play(control: &TimeControl) -> RateOfPlay {
    let [white, black] = Color::ALL.map(|color| control.time_for(color, 60));
    let fide = control.fide_rating_list().map(|speed| match speed {
        clock::Speed::Blitz => Speed::Blitz,
        clock::Speed::Rapid => Speed::Rapid,
        _ => Speed::Standard,
    });
    let us_chess: &[Speed] = match control.us_chess_speed() {
        None => &[],
        Some(UsChessSpeed::Blitz) => &[Speed::Blitz],
        Some(UsChessSpeed::Quick) => &[Speed::Rapid],
        Some(UsChessSpeed::Dual) => &[Speed::Rapid, Speed::Standard],
        Some(_) => &[Speed::Standard],
    };
    let rate = fide.into_iter().fold(RateOfPlay::new(white.min(black)), RateOfPlay::with_fide);
    us_chess.iter().copied().fold(rate, RateOfPlay::with_us_chess)
}

fn entrant(number: usize, player: &Player, days: &Days) -> Entrant {
    let entrant = Entrant::new(number, &player.name);
    let entrant = fide_id(player).into_iter().fold(entrant, Entrant::with_fide_id);
    let entrant = player.member_id.iter().fold(entrant, Entrant::with_member_id);
    match Birth::of(player, days.any()) {
        Birth::Day(day) => entrant.with_birth_date(day),
        Birth::Partial { year, .. } | Birth::UnclearDay { year } => entrant.with_birth_year(year),
        Birth::NotGiven | Birth::Unreadable => {
            // An entry list's column of ages gives categories such as `Age 8`.
            let age = player.categories.iter().find_map(|it| it.strip_prefix("Age ")?.parse().ok());
            let year = days.any().zip(age).and_then(|(day, age)| day.year().checked_sub(age));
            year.into_iter().fold(entrant, Entrant::with_birth_year)
        }
    }
}

fn record(Rating { rating, rated_games }: Rating) -> Record {
    match (rating, rated_games) {
        // Files write 0 for no rating.
        (None | Some(0), _) => Record::unrated(),
        (Some(rating), None) => Record::established(rating),
        (Some(rating), Some(games)) => Record::new(rating, games),
    }
}

/// Files write 0 for no FIDE number.
fn fide_id(player: &Player) -> Option<u64> {
    player.fide_id.filter(|&id| id > 0)
}

/// A first day that cannot be read still tells two tournaments of one name apart.
fn origin(details: &Details, days: &Days) -> Origin {
    let (name, first) = (&details.name, details.start_date.trim());
    let origin = match days.start {
        Some(day) => Origin::new(name).with_first_day(day),
        None if first.is_empty() || name.trim().is_empty() => Origin::new(name),
        None => Origin::new(format!("{}, {first}", name.trim())),
    };
    origin.with_key(&details.id)
}
