refuse-unknown-rules = That match was begun under a later version of the rules than I know, so it has been put aside as it was. It can be resumed once whoever hosts the bot upgrades it.
