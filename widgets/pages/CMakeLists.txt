# What the pages beside Review share.
