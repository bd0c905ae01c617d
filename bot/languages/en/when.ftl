## Reading when a tournament starts

refuse-when-unreadable = I can’t read that as a day and a time. Try “9pm”, “Friday 20:30”, “3 January 8pm” or “in 30 minutes”, in this server’s time zone.
refuse-when-long = That is too long for a day and a time: { $most } characters at most, like “Friday 8.30pm”.
refuse-when-past = That time is already past: { $time }. Give a later one, or add the day, like “tomorrow 9pm”.
refuse-when-bygone = That is in the past. Give a time to come, like “tomorrow 9pm”.
refuse-when-far = That is too far ahead: { $days } days at most.
refuse-when-now = To play right away, leave the time out, and press **Start** once everyone has joined.
refuse-when-every = Give the first date alone, like “Friday 9pm”, and turn on the `weekly` option to repeat it.
refuse-when-no-time = The time of day is missing. Add it, like “Friday 9pm”.
refuse-when-no-such-time = There is no such time of day. Write it like “9pm” or “21:00”.
refuse-when-no-such-day = There is no such date in the calendar.
refuse-when-doubt =
    That can be read in more than one way. Send the command again, and pick from the list that `when` offers:
    { $choices }
refuse-when-day-part = That hour isn’t in that part of the day. Write it like “9pm” or “21:00”.
refuse-when-two-days = That names two different days. Keep only one.
refuse-when-weekday = The weekday doesn’t match the date, which is a { $weekday ->
        [0] Monday
        [1] Tuesday
        [2] Wednesday
        [3] Thursday
        [4] Friday
        [5] Saturday
       *[6] Sunday
    }. Correct one or the other.
refuse-when-skipped = That time doesn’t exist: the clocks go forward that night and skip it. Choose another.
