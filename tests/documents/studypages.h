#pragma once

#include "tests/support/testing.h"

#include <QDir>

/// The folder of each of the study's documents.
inline QList<QDir> studyFolders()
{
    QList<QDir> folders;
    for (const QFileInfo& folder :
         QDir(sharedPath(u"study/documents"_s)).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        folders << QDir(folder.filePath());
    }
    return folders;
}

/// The page as its project published it.
inline QString rawPageIn(const QDir& folder)
{
    return folder.filePath(folder.entryList({u"*.md"_s, u"*.rst"_s}).value(0));
}
