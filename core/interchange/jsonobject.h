#pragma once

#include "core/base/json.h"

namespace core {

struct JsonMember {
    const char* key = nullptr;
    mutable Json value; ///< It is moved out of the list.
};

/// For objects that are made by the thousand. Json's own braces make an array of each member first, and copy all
/// values whenever the object grows. The keys must differ. `room` is for members that are added later.
inline Json objectOf(std::initializer_list<JsonMember> members, size_t room = 0)
{
    Json json = Json::object();
    auto& object = json.get_ref<Json::object_t&>();
    object.reserve(members.size() + room);
    for (const JsonMember& each : members) {
        object.emplace_back(each.key, std::move(each.value));
    }
    return json;
}

} // namespace core
