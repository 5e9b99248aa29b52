"""The API without HTTP: requests in and answers out, as plain JSON values.

The web routes, the command line and the `Referee` class are all thin layers over these functions.
"""
