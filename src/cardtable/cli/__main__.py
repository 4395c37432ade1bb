"""`python -m cardtable.cli`"""

from cardtable.cli.main import main

if __name__ == "__main__":
    main()
