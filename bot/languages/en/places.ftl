## Where a table can't be opened

refuse-no-bot = That needs me to be added to this server. Someone who manages it can [add me with this link](<{ $link }>). Until then, you can play with `/belote start`.
refuse-private-thread = I’m not in this private thread, so I can’t show a table here. Mention { $bot } in a message here to add me, then try again.
refuse-one-table = There is already a table here, and I can’t open a thread for a second one. Try a text channel.
refuse-many-threads = This server has as many active threads as Discord allows. Try another channel, or close a thread.
permission-connect = Connect

## Why a table was put aside or closed

obstacle-gone = The table’s channel was deleted, or I was removed from the server.
obstacle-no-access = I lost access to the table’s channel (in a private thread, mention me to add me again). Someone who manages the server can see why with `/belote check`.
obstacle-no-permission = I lost a permission in the table’s channel. Someone who manages the server can see which with `/belote check`.
obstacle-locked = The table’s thread was locked.

## When Discord finds a file invalid or too large

no-pictures-rejected = No pictures: Discord rejected one. I’ll try again later.
refuse-download-rejected = I can’t send the file: Discord found it invalid or too large. Nothing is lost, so try again later.
